// What can be corrected. A screen makes no mistakes, and undoing a move there would be a free look.

import { may, news } from "../table.js";

export const mayMendCards = () => may("play") && !news.table.game.on_screen;

/** A face-up game has no turns to give to somebody else, and no misses. */
export const mayMendTurns = () => mayMendCards() && news.table.game.capabilities.includes("face-down");
