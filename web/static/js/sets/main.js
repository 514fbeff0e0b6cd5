// The page on which sets are printed. Each tab is a section, and the address says which is shown.

import { request } from "../request.js";
import { toastError } from "../toast.js";
import "./check.js";
import { showOwnSets } from "./photos.js";
import { offerSets } from "./printing.js";

function showTab() {
  const tabs = [...document.querySelectorAll(".tabs a")];
  const current = tabs.find((tab) => tab.hash === location.hash) ?? tabs[0];
  for (const tab of tabs) {
    tab.ariaCurrent = tab === current ? "page" : null;
    document.querySelector(`[data-tab="${tab.hash.slice(1)}"]`).hidden = tab !== current;
  }
}

async function refresh() {
  const { sets } = await request("GET", "/api/sets");
  offerSets(sets);
  showOwnSets(sets.filter((set) => set.own), refresh);
}

addEventListener("hashchange", showTab);
showTab();
refresh().catch(toastError);
