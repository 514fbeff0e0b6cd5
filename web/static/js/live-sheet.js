// A sheet that follows the table. The game goes on behind it.

import { button, html, redraw } from "./dom.js";
import { closeSheet, sheetButton, showSheet } from "./sheet.js";
import { news, onNews } from "./table.js";
import { words } from "./words.js";

let shown = null;

/**
 * Show `draw(select(view))`, and keep it up to date. The sheet closes when `select` finds nothing any more,
 * as when another phone has removed the turn that it is about.
 */
export function openSheet(title, select, draw) {
  shown = { select, draw, body: html("div", { class: "stack" }) };
  showSheet(title, shown.body);
  refresh();
}

function refresh() {
  if (!shown?.body.closest("dialog[open]")) return;
  const data = shown.select(news.table);
  if (data) redraw(shown.body, data, shown.draw);
  else closeSheet();
}

/** Ask before doing something to the present game that cannot be taken back. */
export function confirmFirst({ title, consequence, yes }, work) {
  const gameId = news.table.game.id;
  openSheet(
    title,
    (view) => view.game?.id === gameId,
    () => [
      html("p", {}, consequence),
      html(
        "div",
        { class: "row" },
        sheetButton(yes, work, { class: "gold" }),
        button({ onclick: closeSheet }, words.cancel),
      ),
    ],
  );
}

onNews(refresh);
