// Calling the server's JSON routes.

const PATIENCE_MS = 10_000;

/** The server said no, and its message says why. */
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Send JSON, or a Blob as it is. Throws a Refusal if the server says no, and any other error if it is out of reach. */
export async function request(method, url, body, { patienceMs = PATIENCE_MS } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  try {
    const response = await fetch(url, {
      method,
      headers: isJson ? { "Content-Type": "application/json" } : {},
      body: isJson ? JSON.stringify(body) : body,
      signal: giveUp.signal,
    });
    const answer = response.status === 204 ? {} : await response.json();
    if (!response.ok) throw new Refusal(answer.error, response.status);
    return answer;
  } finally {
    clearTimeout(timer);
  }
}
