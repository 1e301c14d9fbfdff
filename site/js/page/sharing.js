// Inviting other devices from the site: a table's link, its QR code, and the share sheet.

import { hrefOf, ROOT } from "#page/lib/address.js";
import { announce } from "#page/lib/announce.js";
import { complaint, prose, quietButton } from "#page/lib/controls.js";
import { copyButton } from "#page/lib/copy-button.js";
import { askFirst, openSheet } from "#page/lib/dialog.js";
import { find, h } from "#page/lib/dom.js";
import { t } from "#page/lib/i18n.js";
import { icon } from "#page/lib/icons.js";
import { hostingTrouble, invite, renewLink } from "./hosting.js";
import { arrive } from "./joining.js";
import { addressOf, isHostKey, linkIn, pageOf } from "./links.js";
import { loadRelay, relay } from "./relay.js";
import { linkOf, sharedTables } from "./shared-tables.js";

/** The last one drawn, since a lobby is drawn often. */
let code = { link: "", size: 0, outline: "" };

/** @param {string} table */
function linkTo(table) {
  const link = linkOf(table);
  return link ? addressOf(link) : "";
}

/** @param {string} link */
function qrCode(link) {
  if (!relay) return null;
  if (code.link !== link) {
    const rows = relay.qrRows(link);
    const squares = rows.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
    );
    code = { link, size: rows.length, outline: squares.join("") };
  }
  const label = t("site.qr");
  const props = { viewBox: `0 0 ${code.size} ${code.size}`, role: "img", "aria-label": label };
  return h("svg.qr.drawn", props, h("path", { d: code.outline }));
}

/**
 * @param {string} link
 * @param {() => void} draw
 */
function sendButton(link, draw) {
  if (!("share" in navigator)) return copyButton(link, t("site.copy_link"), draw, { key: "send" });
  // It rejects if the user thinks better of it.
  const onclick = () => navigator.share({ url: link }).catch(() => {});
  return h("button.button", { key: "send", onclick }, icon("people"), t("site.send_link"));
}

/** @type {import("#page/lib/host.js").Sharing["invitation"]} */
function invitation({ table }, draw) {
  if (RELAYS.length === 0) return null;
  sharedTables.changed = draw;
  const link = linkTo(table.code);
  if (!link) {
    const onclick = async () => {
      if (!(await invite(table.code))) return open(table.code);
      // The invitation has taken the place of this button, which had the focus.
      find(".invitation button")?.focus();
    };
    return h("button.button", { key: "invite", onclick }, icon("people"), t("setup.invite"));
  }
  const isOwn = !isHostKey(table.code);
  return h(
    "section.panel.invitation.by-link",
    { key: "invitation", "data-invite": link },
    qrCode(link),
    h(
      "div",
      null,
      h("h2", null, t("site.scan")),
      sendButton(link, draw),
      quietButton(t("site.about_link"), () => open(table.code)),
    ),
    isOwn &&
      (complaint(hostingTrouble() && t(hostingTrouble())) || h("p", null, t("site.keep_open"))),
  );
}

/** @type {import("#page/lib/host.js").Sharing["open"]} */
async function open(table, { title = "share.title", text, moveKey } = {}) {
  const isOwn = !isHostKey(table);
  const isReady = isOwn ? await invite(table) : await loadRelay();
  if (find("dialog[open]")) return;
  openSheet(title, (sheet) => {
    if (!isReady) return complaint(t("site.no_network"));
    const link = linkTo(table) + (moveKey ? `?take=${moveKey}` : "");
    const renew = () =>
      askFirst("site.new_link", async () => {
        await renewLink(table);
        sheet.draw();
        announce(t("site.new_link.made"));
      });
    return [
      text && h("p", null, text),
      h(
        "div.way-in.by-link",
        { "data-invite": link },
        qrCode(link),
        sendButton(link, sheet.draw),
        h("small.link", null, link),
      ),
      isOwn && h("p", null, t("site.keep_open")),
      isOwn && !moveKey && quietButton(t("site.new_link"), renew, { key: "renew" }),
      ...prose("site.sharing"),
    ];
  });
}

/** @type {import("#page/lib/host.js").Sharing} */
export const sharing = {
  isOffered: RELAYS.length > 0,
  hasCodes: false,
  canShare: () => RELAYS.length > 0,
  homeLink: () => ROOT.origin + hrefOf("/"),
  linkTo,
  qrCode,
  invitation,
  open,
  arrive,
  pageOfTyped(typed) {
    const [link, [moveKey = ""]] = [linkIn(typed), typed.match(/\?take=[\w-]+/) ?? []];
    return link ? pageOf(link) + moveKey : "";
  },
};
