// Checking a Dobble deck that is typed in, or in a file.

import { byId, fill, html } from "../dom.js";
import { tr } from "../i18n.js";
import { request } from "../request.js";
import { chooseFiles } from "../side-page/files.js";
import { explained } from "../toast.js";

async function check(deck, query = "") {
  try {
    const { report, matrix } = await request("POST", `/api/dobble/check?${query}`, deck);
    const scrolling = { class: "scrolls", tabindex: 0, role: "group", "aria-label": tr("Cards and their symbols") };
    const picture = html("div", scrolling, html("img", { src: matrix, alt: "" }));
    const key = tr("Which symbol is on which card. Crosses are cards to look at again, and rings are missing cards.");
    const figure = html("figure", { class: "stack" }, html("figcaption", { class: "soft" }, key), picture);
    fill(byId("findings"), report.map(section), figure);
  } catch (error) {
    fill(byId("findings"), html("p", { class: "trouble" }, explained(error)));
  }
}

function section([sentence, details]) {
  const list =
    details.length > 0 &&
    html(
      "ul",
      {},
      details.map((detail) => html("li", {}, detail)),
    );
  return html("div", {}, html("h3", {}, sentence), list);
}

byId("check-form").addEventListener("submit", (event) => {
  event.preventDefault();
  check(new Blob([event.target.elements.deck.value]));
});

byId("check-file").addEventListener("click", () =>
  chooseFiles(([file]) => check(file, new URLSearchParams({ file: file.name })), { accept: ".txt,.csv,.tsv,text/*" }),
);
