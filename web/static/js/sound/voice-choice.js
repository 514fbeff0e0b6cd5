// Which of a device's voices to speak with.

/**
 * Apple's plain voices. Its list also has robots and jokes, such as Grandma and Bad News, and these may come first.
 * The jokes' names are translated, so it is the plain ones that can be told by name.
 */
const PLAIN_APPLE_VOICES = new Map([
  ["de", /^(Anna|Helena|Martin)\b/],
  ["en", /^(Daniel|Karen|Moira|Rishi|Samantha|Tessa)\b/],
  ["es", /^(M[oó]nica|Paulina)\b/],
  ["fr", /^(Am[eé]lie|Daniel|Marie|Thomas)\b/],
  ["it", /^Alice\b/],
  ["nl", /^(Ellen|Xander)\b/],
  ["pl", /^Zosia\b/],
  ["pt", /^(Joana|Luciana)\b/],
]);

/** The last resort: the robots that Apple has in most languages, and eSpeak's variants, such as "German+Croak". */
const ROBOT = /^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley)\b|\+/;

/** The accents that the referee's words are written in. Every other language has its homeland's, such as de-DE. */
const USUAL_ACCENTS = new Map([
  ["en", "en-GB"],
  ["pt", "pt-BR"],
]);

/** Android writes en_GB, and an older Safari en-gb. */
const tag = (/** @type {string} */ language) => language.replace("_", "-").toLowerCase();

/**
 * Only a voice that lives on the device will do: the others would send the players' names to a company.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language The page's, such as "en".
 * @param {readonly string[]} accents The listener's languages, the best liked first.
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function bestVoice(voices, language, accents) {
  const usable = voices.filter((voice) => voice.localService && tag(voice.lang).split("-")[0] === language);
  // Safari calls every voice the default. Only where one stands out has somebody chosen it.
  const defaults = usable.filter((voice) => voice.default);
  if (defaults.length === 1) return defaults[0];
  const plain = usable.filter((voice) => PLAIN_APPLE_VOICES.get(language)?.test(voice.name));
  const human = usable.filter((voice) => !ROBOT.test(voice.name));
  const choices = [plain, human].find((some) => some.length) ?? usable;
  const liked = [...accents, USUAL_ACCENTS.get(language) ?? `${language}-${language}`];
  const inAccent = liked.flatMap((accent) => choices.filter((voice) => tag(voice.lang) === tag(accent)));
  return inAccent[0] ?? choices[0];
}
