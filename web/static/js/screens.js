// The host's dialog for pairing a phone as the camera, or any screen as a scoreboard, and for forgetting them.

import { button, byId, html, icon, redraw, showText } from "./dom.js";
import { tr } from "./i18n.js";
import { request } from "./request.js";
import { tableId } from "./table.js";
import { explained, toast, toastError } from "./toast.js";
import { hideTrustOffer } from "./trust/offer.js";

const NETWORK = "/api/network";
const CHECK_EVERY_MS = 1000;
const OFFER_HELP_AFTER_MS = 20_000;
const ROLES = { scoreboard: tr("Scoreboard"), remote: tr("Remote control"), camera: tr("Camera") };

const dialog = byId("screens");

/** The code on show: `{ role, code, links, knownDevices }`. */
let invitation = null;
let helpTimer = null;
let checks = 0;

/** A device that is paired now will open this table. */
let table = tableId;

export const inviteCamera = () => inviteCameraTo(tableId);

export function inviteCameraTo(forTable) {
  open("camera", forTable);
  invite("camera");
}

function open(purpose, forTable = tableId) {
  table = forTable;
  dialog.dataset.purpose = purpose;
  showInvitation(null);
  dialog.showModal();
  check();
}

async function invite(role) {
  try {
    const { devices } = await request("GET", NETWORK);
    const issued = await request("POST", `${NETWORK}/invitation`, { role, table });
    showInvitation({ ...issued, role, knownDevices: devices.map(({ id }) => id) });
    if (dialog.open) check();
    else withdraw();
  } catch (error) {
    showInvitation(null, explained(error));
  }
}

function withdraw() {
  if (invitation) request("DELETE", `${NETWORK}/invitation`).catch(() => {});
  showInvitation(null);
}

function showInvitation(latest, trouble = null) {
  invitation = latest;
  checks++;
  showText(byId("invitation-trouble"), trouble);
  hideTrustOffer();
  byId("invitation").hidden = !invitation;
  byId("invite").hidden = Boolean(invitation);
  byId("pairing-help").hidden = true;
  clearTimeout(helpTimer);
  if (!invitation) return;

  helpTimer = setTimeout(() => (byId("pairing-help").hidden = false), OFFER_HELP_AFTER_MS);
  byId("pairing-code").textContent = invitation.code.replace(/^.../, "$& ");
  byId("other-addresses").hidden = invitation.links.length < 2;
  byId("address").replaceChildren(...invitation.links.map(({ url }) => html("option", {}, url)));
  showLink();
}

function showLink() {
  const { url, qr } = invitation.links[byId("address").selectedIndex];
  byId("qr").src = qr;
  byId("pairing-url").textContent = url;
}

async function check() {
  const mine = ++checks;
  const network = await request("GET", NETWORK).catch(() => null);
  if (!network || mine !== checks) return;
  redraw(byId("devices"), network.devices, (devices) => devices.map(deviceRow));
  showText(byId("pairing-trouble"), network.trouble);
  byId("network-open").hidden = !network.open;
  byId("network-closed").hidden = network.open;
  byId("trust").hidden = Boolean(invitation) || !network.devices.length;
  if (invitation && !network.inviting) invitationEnded(network.devices);
  else if (invitation && hasOtherAddresses(network)) invite(invitation.role);
}

function hasOtherAddresses({ urls }) {
  return urls.length > 0 && urls.join() !== invitation.links.map(({ url }) => url).join();
}

function invitationEnded(devices) {
  const newcomer = devices.find(({ id }) => !invitation.knownDevices.includes(id));
  showInvitation(null, newcomer ? null : tr("That code is too old, or was mistyped too often."));
  if (newcomer?.role === "camera") dialog.close();
  if (newcomer) toast(tr("{name} is paired.", { name: newcomer.name }));
}

function deviceRow({ id, name, role }) {
  const change = (method, body) => request(method, `${NETWORK}/devices/${id}`, body).then(check, toastError);
  const roles = Object.entries(ROLES).map(([value, label]) =>
    html("option", { value, selected: value === role }, label),
  );
  const onchange = ({ target }) => change("PUT", { role: target.value });
  return html(
    "li",
    { class: "row" },
    html("b", {}, icon(role === "camera" ? "camera" : "screen"), name),
    html("select", { "aria-label": tr("What {name} is used for", { name }), "data-key": id, onchange }, roles),
    button({ "aria-label": tr("Forget {name}", { name }), onclick: () => change("DELETE") }, tr("Forget")),
  );
}

byId("open-screens").addEventListener("click", () => open("scoreboard"));
byId("invite").addEventListener("click", () => invite(dialog.dataset.purpose));
byId("address").addEventListener("change", showLink);
byId("close-network").addEventListener("click", () => {
  showInvitation(null);
  request("DELETE", NETWORK).then(check, toastError);
});
dialog.addEventListener("close", withdraw);
setInterval(() => dialog.open && check(), CHECK_EVERY_MS);
