// A sheet over the page. The browser's own dialog holds the focus, and gives it back.

import { find, h, render } from "./dom.js";
import { t } from "./i18n.js";
import { iconButton } from "./icons.js";

/** @typedef {{draw: () => void, close: () => void, element: HTMLDialogElement}} Sheet */

/**
 * @param {string} titleKey
 * @param {(sheet: Sheet) => import("./dom.js").Child} content
 */
export function openSheet(titleKey, content) {
  const element = document.createElement("dialog");
  const close = () => element.close();
  const draw = () => {
    const hadFocus = element.contains(document.activeElement);
    element.setAttribute("aria-label", t(titleKey));
    render(
      element,
      h(
        "div.sheet-head",
        null,
        h("h2", null, t(titleKey)),
        iconButton("close", t("ui.close"), { onclick: close }),
      ),
      h("div.sheet-body", { tabindex: 0 }, content(sheet)),
    );
    // Whatever had the focus may have been taken away.
    if (hadFocus && !element.contains(document.activeElement))
      find(".sheet-body", element)?.focus();
  };
  /** @type {Sheet} */
  const sheet = { draw, close, element };
  element.className = "sheet";
  element.onclose = () => element.remove();
  element.addEventListener("click", (event) => event.target === element && close());
  draw();
  document.body.append(element);
  element.showModal();
  return sheet;
}

/**
 * Ask before doing something that can't be undone.
 * @param {string} key the title and the button's words; the question is under `key.ask`
 * @param {() => void} action
 * @param {Record<string, string>} [values]
 */
export function askFirst(key, action, values) {
  return openSheet(key, ({ close }) => {
    const agree = () => {
      close();
      action();
    };
    return [
      h("p", null, t(`${key}.ask`, values)),
      h(
        "div.pair",
        null,
        h("button.button.quiet", { onclick: close }, t("ui.cancel")),
        h("button.button.primary", { onclick: agree }, t(key)),
      ),
    ];
  });
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
