// The sheet from which everything is saved to a file, or loaded from one.

import { complaint, quietButton, storageComplaint } from "#page/lib/controls.js";
import { openSheet } from "#page/lib/dialog.js";
import { fieldOf, find, h } from "#page/lib/dom.js";
import { loadLanguage, locale, problem, t } from "#page/lib/i18n.js";
import { icon } from "#page/lib/icons.js";
import { paragraphOf } from "#page/lib/writing.js";
import { restorePerson } from "#page/people/changes.js";
import { labelOf } from "#page/people/people.js";
import { everythingInFiles, loadEverything } from "./backup.js";
import { saveFile } from "./files.js";
import { isClearedAfterAWeek, isPersistent } from "./persistence.js";

/** @param {ReturnType<typeof import("#page/people/changes.js").loadPeople>[number]} arrival */
function newsOf({ person, isNew, turns }) {
  const name = labelOf(person);
  if (person.isDeleted) return t("site.backup.deleted", { name });
  if (turns > 0) return t("site.backup.turns", { name, count: turns });
  return t(isNew ? "site.backup.person" : "site.backup.changed", { name });
}

/** @param {() => void} loaded called once a file has added what it had */
export async function openBackup(loaded) {
  const keeping = (await isPersistent()) ? "site.backup.safe" : "site.backup.unsafe";
  if (find("[data-backup]")) return;
  let [news, percent, trouble, isBusy] = ["", "", "", false];
  /** Each file takes a tap, since a browser may drop a second download without a word. */
  let saving = { files: /** @type {File[]} */ ([]), count: 0, done: 0 };
  /** Those whom the last load had, and one of the devices had deleted. @type {import("#page/people/facts.js").Person[]} */
  let hidden = [];
  const isPartSaved = () => saving.done > 0 && saving.done < saving.files.length;
  const nextFile = () => ({ number: saving.done + 1, total: saving.files.length });

  /** @param {() => Promise<string>} job gives its news */
  async function run(job) {
    if (isBusy) return;
    [news, trouble, isBusy, hidden] = [t("site.backup.busy"), "", true, []];
    sheet.draw();
    try {
      news = await job();
    } catch (error) {
      [news, trouble] = ["", problem(error)];
    }
    isBusy = false;
    sheet.draw();
  }

  async function save() {
    if (!isPartSaved()) saving = { ...(await everythingInFiles()), done: 0 };
    if (await saveFile(saving.files[saving.done])) saving.done++;
    if (isPartSaved()) return t("site.backup.more");
    if (saving.done === 0) return "";
    if (saving.done > 1) return t("site.backup.saved_all");
    return t("site.backup.saved", { count: saving.count });
  }

  /** @param {number} share */
  function showProgress(share) {
    percent = share > 0 ? share.toLocaleString(locale(), { style: "percent" }) : "";
    sheet.draw();
  }

  /** @param {File[]} files */
  async function load(files) {
    const { added, known, damaged, arrivals, newPictures } = await loadEverything(
      files,
      showProgress,
    ).finally(() => {
      percent = "";
      // Even a load that stopped part way has added something.
      loaded();
    });
    await loadLanguage();
    if (damaged) trouble = t("site.backup.damaged", { count: damaged });
    const people = new Map(arrivals.map(({ person }) => [person.id, person]));
    hidden = [...people.values()].filter(({ isDeleted }) => isDeleted);
    return paragraphOf([
      added ? t("site.backup.added", { count: added }) : t("site.backup.none"),
      known && t("site.backup.known", { count: known }),
      ...new Set(arrivals.map(newsOf)),
      ...newPictures.map(({ name, picture }) =>
        t("site.backup.picture", { name, picture: t(`picture.${picture}`) }),
      ),
    ]);
  }

  /** @param {(typeof hidden)[number]} person */
  function restoreButton(person) {
    const name = labelOf(person);
    return quietButton(t("site.backup.restore", { name }), () => {
      restorePerson(person);
      hidden = hidden.filter((other) => other !== person);
      news = t("site.backup.person", { name });
      sheet.draw();
    });
  }

  /** @param {Event} event */
  function chosen(event) {
    const files = [...(fieldOf(event).files ?? [])];
    if (files.length > 0) run(() => load(files));
    // So that the same file can be chosen again.
    fieldOf(event).value = "";
  }

  const choose = () => isBusy || find("input", sheet.element)?.click();
  const sheet = openSheet("site.backup", () => [
    h("p", { "data-backup": true }, t(isClearedAfterAWeek() ? "site.week" : keeping)),
    h(
      "button.button.primary",
      { onclick: () => run(save) },
      icon("download"),
      isPartSaved() ? t("site.backup.save_next", nextFile()) : t("site.backup.save"),
    ),
    h(
      "button.button.quiet",
      { onclick: choose, "aria-disabled": isBusy },
      icon("plus"),
      t("site.backup.load"),
    ),
    h("input", { type: "file", multiple: true, hidden: true, onchange: chosen }),
    h("small", null, paragraphOf([t("site.backup.children"), t("site.backup.adds")])),
    // A screen reader isn't told of every percent.
    h("p.backup-news", null, h("span", { role: "status" }, news), percent && ` ${percent}`),
    ...hidden.map(restoreButton),
    trouble ? complaint(trouble) : storageComplaint(),
  ]);
}
