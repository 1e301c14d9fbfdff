// Keeping one of this device's tables open to its guests. It goes on whatever page this tab shows,
// and after a reload, until another tab takes the table or everyone has gone.

import { stayAwake } from "#page/lib/awake.js";
import { complaint } from "#page/lib/controls.js";
import { h, render } from "#page/lib/dom.js";
import { t } from "#page/lib/i18n.js";
import { iconButton } from "#page/lib/icons.js";
import { keepInTab, keptInTab } from "#page/lib/tab-storage.js";
import { nameOf } from "#page/people/people.js";
import { listen, post } from "./engine.js";
import { GuestLines } from "./guest-lines.js";
import { tidyName } from "./links.js";
import { claimTable, onClaimed } from "./other-tabs.js";
import { loadRelay } from "./relay.js";
import { invitations, sharedTables } from "./shared-tables.js";

/** @import { State } from "#page/types.js" */

const RESUMED = "hosting";
const SECOND_MS = 1000;
const DESERTED_SECONDS = 600;
const NO_BROKER_SECONDS = 4;
const NEWER_GUEST_SECONDS = 30;

/** @type {Hosting | null} */
let hosting = null;
/** The table of this device's own that this tab shows, if any. @type {State | null} */
let shown = null;

class Hosting {
  /** The key of a text for the host. */
  trouble = "";
  /** @type {import("../relay/host-end.js").HostEnd | null} */
  #end = null;
  /** @type {boolean | null} */
  #wasReachable = null;
  #secondsSince = { anyone: 0, broker: 0, newerGuest: Infinity };
  #isDismissed = false;
  #stopping = new AbortController();
  #stir = stayAwake(this.#stopping.signal);
  #banner = document.body.appendChild(document.createElement("div"));
  #stopListening = listen((report) => this.#hear(report));
  #timer = setInterval(() => this.#everySecond(), SECOND_MS);

  /** @param {string} code */
  constructor(code) {
    const { signal } = this.#stopping;
    this.code = code;
    this.lines = new GuestLines(code);
    keepInTab(RESUMED, code);
    claimTable(code);
    onClaimed(code, () => this.stop(), signal);
    addEventListener("visibilitychange", this.review, { signal });
    this.review();
    this.#connect();
  }

  get state() {
    return shown?.table.code === this.code ? shown : null;
  }

  stop() {
    this.#stopping.abort();
    this.#stopListening();
    clearInterval(this.#timer);
    this.#banner.remove();
    post({ type: "share", code: null });
    keepInTab(RESUMED, "");
    hosting = null;
  }

  /** Tells the table whether its clocks may run, and the host of anything that they should know. */
  review = () => {
    if (this.#stopping.signal.aborted) return;
    const { state, code } = this;
    const isAnyoneAway = !state || state.table.seats.some((seat) => seat.away);
    // A phone that is out of sight may be put to sleep at any moment.
    const isReachable = !document.hidden && (this.#end?.hasBroker === true || !isAnyoneAway);
    if (isReachable !== this.#wasReachable)
      post({ type: "share", code, is_reachable: isReachable });
    this.#wasReachable = isReachable;

    const before = this.trouble;
    this.trouble = this.#secondsSince.newerGuest < NEWER_GUEST_SECONDS ? "site.newer_guest" : "";
    if (this.#secondsSince.broker >= NO_BROKER_SECONDS && state && (isAnyoneAway || !state.game)) {
      this.trouble = "site.guests_cut_off";
    }
    this.#isDismissed &&= this.trouble === before;
    const isShown = this.trouble && state?.game && !this.#isDismissed;
    render(this.#banner, isShown && this.#warning());
    if (this.trouble !== before) sharedTables.changed();
  };

  /** It lies over the other players, and the host may mean to play on with no network. */
  #warning() {
    const onclick = () => {
      this.#isDismissed = true;
      this.review();
    };
    const close = iconButton("close", t("ui.close"), { onclick });
    return h("div.pinned.hosting", null, complaint(t(this.trouble)), close);
  }

  async #connect() {
    const [relay, invitation] = [await loadRelay(), invitations.get(this.code)];
    const { signal } = this.#stopping;
    if (!relay || !invitation || this.#end || signal.aborted) return;
    this.#end = new relay.HostEnd(relay.brokersAt(RELAYS), invitation.keys, {
      receive: (guest, message) => {
        this.#stir();
        this.lines.receive(guest, message);
      },
      left: (guest) => this.lines.close(guest),
      newerGuest: (secret) => {
        if (secret === invitations.get(this.code)?.secret) this.#secondsSince.newerGuest = 0;
      },
      brokersChanged: this.review,
    });
    relay.run(this.#end, signal);
    sharedTables.changed();
  }

  /** @param {import("../shared/reports.js").Report} report */
  #hear(report) {
    this.lines.hear(report);
    if (report.type === "backlog" && this.#end) this.#end.isBehind = report.isLong;
    if (report.type === "failed" || (report.type === "unstored" && report.reason === "other_tab")) {
      this.stop();
    }
  }

  #everySecond() {
    const since = this.#secondsSince;
    since.anyone = this.state || this.lines.count > 0 ? 0 : since.anyone + 1;
    since.broker = this.#end?.hasBroker ? 0 : since.broker + 1;
    since.newerGuest++;
    if (since.anyone >= DESERTED_SECONDS) return this.stop();
    if (!this.#end) this.#connect();
    this.lines.reportLags();
    this.review();
  }
}

/** If others have been invited to it. The engine must be ready. @param {string} code */
export function hostGuests(code) {
  if (hosting?.code === code || RELAYS.length === 0 || !invitations.get(code)) return;
  hosting?.stop();
  invitations.update(code, {});
  hosting = new Hosting(code);
}

export function resumeHosting() {
  const stop = listen((report) => {
    if (report.type !== "ready") return;
    stop();
    if (!hosting) hostGuests(String(keptInTab(RESUMED)));
  });
}

/** @param {typeof shown} state */
export function noteState(state) {
  shown = state;
  if (!hosting) return;
  const seat = hosting.state?.table.seats[hosting.state.you.seats[0]];
  const name = seat && tidyName(nameOf(seat));
  if (seat && name !== invitations.get(hosting.code)?.name) {
    invitations.update(hosting.code, { name });
    hosting.lines.tellLinks();
  }
  hosting.review();
}

/**
 * @param {string} code
 * @returns {Promise<boolean>} false if the code for it can't be fetched
 */
export async function invite(code) {
  const relay = await loadRelay();
  if (!relay) return false;
  if (!invitations.get(code)) {
    invitations.update(code, { keys: relay.newKeys(), secret: relay.newSecret(), name: "" });
  }
  hostGuests(code);
  noteState(shown);
  sharedTables.changed();
  return true;
}

/** Only those who have a seat stay, and they are given the new one. @param {string} code */
export async function renewLink(code) {
  const relay = await loadRelay();
  if (!relay) return;
  invitations.update(code, { secret: relay.newSecret() });
  if (hosting?.code === code) {
    hosting.lines.interrupt();
    post({ type: "new_link" });
  }
  sharedTables.changed();
}

export const isHostingALobby = () => hosting?.state?.game === null;
export const hasGuests = () => (hosting?.lines.count ?? 0) > 0;
export const hostingTrouble = () => hosting?.trouble ?? "";
