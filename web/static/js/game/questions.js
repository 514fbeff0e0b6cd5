// What the referee cannot tell. It asks one thing at a time, and one tap answers.

import { cardFace } from "../card.js";
import { button, byId, html, redraw } from "../dom.js";
import { evidencePicture } from "../mend/evidence.js";
import { nameTag, playerNamed, seats } from "../player.js";
import { actOnGame, may, onGame } from "../table.js";

function ask([question, players, mayAnswer]) {
  const answerButton = ({ id, text, face, player }) => {
    const onclick = () => actOnGame("answer", { question: question.id, answer: id });
    if (face) return button({ class: "card-button", onclick }, cardFace(face));
    const isJustAName = player === text;
    return button({ class: "gold", onclick }, isJustAName ? nameTag(playerNamed(players, player)) : text);
  };
  const pictures = question.cards.map(evidencePicture);
  const answers = mayAnswer && question.answers.map(answerButton);
  const isComparison = question.kind === "same-picture";
  return html(
    "div",
    { class: `paper stack question ${isComparison ? "is-comparison" : ""}` },
    html("h2", {}, question.text),
    isComparison && html("div", { class: "side-by-side" }, pictures),
    html("div", { class: "row" }, !isComparison && pictures, answers),
  );
}

onGame(({ game }) => {
  const question = game.questions[0];
  redraw(byId("question"), question && [question, seats(game), may("play"), game.id], ask);
});
