// A button that copies a link, and says so for a moment.

import { create, h } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

const SAID_MS = 3000;

let copied = "";
let saying = 0;

/**
 * The newer clipboard needs a secure context, which a home network doesn't give.
 * @param {string} text
 * @param {HTMLElement} button
 */
function copy(text, button) {
  /** A field that is too small to see gives no text by itself. @param {ClipboardEvent} event */
  const oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  const field = create(h("input.unseen", { value: text, readonly: true, oncopy }));
  button.after(field);
  /** @type {HTMLInputElement} */ (field).select();
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}

/**
 * @param {string} link
 * @param {string} label
 * @param {() => void} draw
 * @param {import("./dom.js").Props} [props]
 */
export function copyButton(link, label, draw, props) {
  /** @param {string} text */
  const note = (text) => {
    copied = text;
    draw();
  };
  /** @param {MouseEvent} tap */
  const onclick = (tap) => {
    if (!copy(link, /** @type {HTMLElement} */ (tap.currentTarget))) return;
    note(link);
    clearTimeout(saying);
    saying = setTimeout(() => note(""), SAID_MS);
  };
  const words = copied === link ? [icon("check"), t("way.copied")] : label;
  // The page's announcer is inert behind a sheet.
  return h("button.button", { ...props, onclick, "aria-live": "polite" }, words);
}
