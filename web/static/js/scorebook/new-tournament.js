// The form for a new tournament. As it is filled in, the names are read and the formats are weighed.

import { guarded } from "../dialogs.js";
import { byId, showText } from "../dom.js";
import { draftOf, fillIn, keepDraft, valuesOf } from "../drafts.js";
import { tr, trn } from "../i18n.js";
import { Refusal, request } from "../request.js";
import { RulesForm } from "../setup/rules.js";
import { toastError } from "../toast.js";
import { OUT_OF_DATE } from "./changes.js";
import { EntrantList } from "./entrants.js";

const TRAITS = ["memory", "contest", "ruled", "sets", "sized"];

export function prepareNewTournament(form) {
  const { group } = form.dataset;
  const draftName = `tournament${group ?? ""}`;
  const draft = draftOf(draftName) ?? {};
  const ownFields = [...form.elements].filter((control) => !control.closest(".rules"));
  let requestId = crypto.randomUUID();
  let advice = [];
  let hasChosenFormat = draft.hasChosenFormat;
  let latestReading = 0;
  let isTouched = false;
  const update = () => weigh().catch(toastError);
  const list = new EntrantList(form, update, draft.allowances, draft.given);
  const rules = new RulesForm(form.querySelector(".rules"), update);
  const offerRules = (from) => rules.open([form.on_screen.checked ? "screen" : "table", ...TRAITS], from);

  function keep() {
    const { allowances, given } = list;
    keepDraft(draftName, { values: valuesOf(ownFields), rules: rules.chosen, allowances, given, hasChosenFormat });
  }

  async function adviceFor(sides) {
    const toHand = ["tables", "minutes", "cards", "best_of"].map((name) => [name, form[name].value]);
    const enquiry = new URLSearchParams([["sides", sides], ...toHand]);
    return sides > 1 ? (await request("GET", `/api/tournaments/advice?${enquiry}`)).formats : [];
  }

  async function weigh() {
    const mine = ++latestReading;
    if (isTouched) keep();
    const reading = await list.read().catch(whyNotRead);
    const formats = await adviceFor(reading.entrants?.length);
    if (mine !== latestReading || !form.isConnected) return;
    list.show(reading);
    advice = formats;
    if (!hasChosenFormat && advice.length > 0) form.format.value = advice[0].format;
    showFormats();
  }

  const adviceOn = (format) => advice.find((each) => each.format === format);

  function showFormats() {
    for (const radio of form.format) {
      const estimate = adviceOn(radio.value);
      showText(radio.parentElement.querySelector(".estimate"), estimate && inWords(estimate));
      radio.parentElement.querySelector(".chip").hidden = !estimate || estimate !== advice[0];
    }
    for (const part of form.querySelectorAll("[data-formats]")) {
      part.hidden = !part.dataset.formats.split(" ").includes(form.format.value);
    }
    byId("even-pairs").hidden ||= form.cards.value % 4 !== 0;
    form.rounds.placeholder = adviceOn(form.format.value)?.rounds ?? "";
  }

  async function begin() {
    const applies = (name) => !form[name].closest("[hidden]");
    const { id } = await request("POST", "/api/tournaments", {
      request_id: requestId,
      name: form.elements.title.value,
      format: form.format.value,
      group,
      entrants: (await list.read()).entrants,
      rules: rules.chosen,
      best_of: applies("best_of") ? Number(form.best_of.value) : 1,
      rounds: (applies("rounds") && Number(form.rounds.value || form.rounds.placeholder)) || null,
      third_place: applies("third_place") && form.third_place.checked,
      seeded: !applies("seeded") || form.seeded.checked,
      ...(applies("first_day") && { first_day: form.first_day.value, last_day: form.last_day.value }),
      games_needed: (applies("games_needed") && Number(form.games_needed.value)) || null,
    }).catch(whyNotMade);
    isTouched = false;
    keepDraft(draftName, null);
    location.replace(`#/tournaments/${id}`);
  }

  function whyNotMade(error) {
    if (error.status !== OUT_OF_DATE) throw error;
    requestId = crypto.randomUUID();
    const why = tr("It was made before your last change, and is under Tournaments. Tap Begin again to make another.");
    throw new Refusal(why, error.status);
  }

  for (const kind of ["input", "click"]) form.addEventListener(kind, () => (isTouched = true), { capture: true });
  form.addEventListener("change", keep);
  form.addEventListener("input", ({ target }) => {
    hasChosenFormat ||= target.name === "format";
    showFormats();
    if (target.name === "on_screen") offerRules(rules.chosen);
    else if (target.name && !target.closest(".rules")) update();
  });
  form.addEventListener("submit", guarded(begin));
  fillIn(ownFields, draft.values ?? []);
  if (draft.format) form.format.value = draft.format;
  if (draft.toEnter) list.enterPlayers(draft.toEnter);
  offerRules(draft.rules ?? {});
  showFormats();
}

function inWords({ games, minutes, idle, fits }) {
  const facts = [
    trn("{count} game, about {time}", "{count} games, about {time}", games, { time: roughly(minutes) }),
    // Translators: how many players have no game in a round.
    idle > 0 && trn("{count} waiting at a time", "{count} waiting at a time", idle),
    !fits && tr("longer than you have"),
  ];
  return `${facts.filter(Boolean).join("; ")}.`;
}

function roughly(exactMinutes) {
  const rounded = Math.max(5, Math.round(exactMinutes / 5) * 5);
  const time = { hours: Math.floor(rounded / 60), minutes: rounded % 60 };
  if (time.hours === 0) return tr("{minutes} min", time);
  return time.minutes === 0 ? tr("{hours} h", time) : tr("{hours} h {minutes} min", time);
}

function whyNotRead(error) {
  if (!(error instanceof Refusal)) throw error;
  return { trouble: error.message };
}
