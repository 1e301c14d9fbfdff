// A guest's end of the relay. It says hello until the host answers, and again whenever it falls silent.

import { DirectPath } from "./direct-path.js";
import * as frames from "./frames.js";
import { payloadOf, readKey, readKeys, readPayload } from "./keys.js";
import { initiate } from "./noise.js";
import { Session, TICK_MS } from "./session.js";

/** @import { Path } from "./session.js" */

/** @typedef {"no_broker" | "no_host" | "host_is_older" | "host_is_newer"} Absence */

/**
 * @typedef {object} Listener
 * @property {() => void} joined a new session has begun, which knows nothing of the last
 * @property {(message: any) => void} receive
 * @property {(why: Absence) => void} lost it goes on trying
 */

const PROBE_AFTER_MS = 2250;
const GIVE_UP_AFTER_MS = 6000;
// After a sleep the host has most likely forgotten the session.
const PATIENCE_ON_WAKING_MS = 2250;
const FIRST_ANSWER_MS = 2500;
const HELLO_EVERY_MS = 1000;
const NEW_HELLO_AFTER_MS = 15_000;
// It doubles with each failure, since devices on different networks will never succeed.
const NEW_OFFER_AFTER_MS = 15_000;
const LONGEST_MESSAGE = 32_000_000;

export class GuestEnd {
  /** @type {Session | null} */
  #session = null;
  /** @type {{frame: Uint8Array, finish: ReturnType<typeof initiate>["finish"], ageMs: number} | null} */
  #hello = null;
  /** @type {DirectPath | null} */
  #direct = null;
  /** @type {Absence | null} */
  #absence = null;
  #unansweredMs = 0;
  /** How often one has been repeated since a data channel last worked. @type {{count: number, ageMs: number} | null} */
  #offers = null;
  #hostKey;
  #ownKeys;
  #secret;
  #listener;
  #brokers;

  /**
   * @param {import("./brokers.js").Connect} connect
   * @param {{hostKey: string, ownKeys: import("./keys.js").WrittenKeys, secret: () => string}} link
   * @param {Listener} listener
   */
  constructor(connect, { hostKey, ownKeys, secret }, listener) {
    this.#hostKey = readKey(hostKey);
    this.#ownKeys = readKeys(ownKeys);
    this.#secret = secret;
    this.#listener = listener;
    this.#brokers = connect(this.#take, () => this.#callOut());
    this.#beginHello();
  }

  /** @param {object} message */
  send(message) {
    this.#session?.send(message);
  }

  /** Once the host has let this guest see the table. It goes on trying for the session. */
  tryDirect() {
    if (!this.#session || this.#offers) return;
    this.#offers = { count: 0, ageMs: 0 };
    if (!this.#direct?.isOpen) this.#offer(this.#session);
  }

  /** @param {Session} session */
  #keepDirect(session) {
    const offers = this.#offers;
    if (!offers) return;
    offers.ageMs += TICK_MS;
    if (this.#direct?.isOpen) this.#offers = { count: 0, ageMs: 0 };
    else if (offers.ageMs >= NEW_OFFER_AFTER_MS * 2 ** offers.count) {
      this.#offers = { count: offers.count + 1, ageMs: 0 };
      this.#offer(session);
    }
  }

  /** @param {Session} session */
  async #offer(session) {
    this.#direct?.close();
    this.#direct = DirectPath.ifPossible(this.#take, () => session.probe(false));
    session.direct = this.#direct;
    const sdp = await this.#direct?.offer();
    if (sdp) session.send({ type: "offer", sdp });
  }

  /** The device has woken, or has another network. */
  wake() {
    this.#brokers.check();
    if (this.#offers) this.#offers.count = 0;
    const session = this.#session;
    if (session) {
      session.silenceMs = Math.max(session.silenceMs, GIVE_UP_AFTER_MS - PATIENCE_ON_WAKING_MS);
    }
    this.#callOut();
  }

  tick() {
    const [session, hello] = [this.#session, this.#hello];
    if (session) {
      session.tick();
      if (session.isBroken || session.silenceMs >= GIVE_UP_AFTER_MS) this.#lose();
      else this.#keepDirect(session);
    } else if (hello) {
      this.#unansweredMs += TICK_MS;
      hello.ageMs += TICK_MS;
      if (hello.ageMs >= NEW_HELLO_AFTER_MS) this.#beginHello();
      else if (hello.ageMs % HELLO_EVERY_MS === 0) this.#callOut();
      if (this.#unansweredMs >= FIRST_ANSWER_MS) this.#report();
    }
  }

  /** Tells the host, who would otherwise wait for the silence. */
  hangUp() {
    this.#session?.send({ type: "end" });
    this.#session?.flush();
  }

  close() {
    this.hangUp();
    [this.#session, this.#hello] = [null, null];
    this.#direct?.close();
    this.#brokers.close();
  }

  #lose() {
    this.#session = null;
    this.#beginHello();
    this.#report();
  }

  /** @param {Absence} [known] */
  #report(known) {
    const isKnown = this.#absence?.startsWith("host_is");
    const guess = this.#brokers.paths().length > 0 ? "no_host" : "no_broker";
    const absence = known ?? (isKnown ? this.#absence : guess);
    if (!absence || absence === this.#absence) return;
    this.#absence = absence;
    this.#listener.lost(absence);
  }

  #beginHello() {
    const payload = payloadOf({ version: frames.VERSION, secret: this.#secret() });
    const { message, finish } = initiate(this.#ownKeys, this.#hostKey, payload);
    const frame = frames.helloFrame(this.#hostKey, message);
    this.#hello = { frame, finish, ageMs: 0 };
    this.#brokers.listen(frames.sessionTopic(this.#hostKey, frames.sessionId(frame)));
    this.#callOut();
  }

  #callOut() {
    this.#session?.probe();
    if (!this.#hello) return;
    const topic = frames.tableTopic(this.#hostKey);
    for (const path of [this.#direct, ...this.#brokers.paths()])
      path?.send(topic, this.#hello.frame);
  }

  /** @type {(frame: Uint8Array, path: Path) => void} */
  #take = (frame, path) => {
    if (frame[0] === frames.SEALED) this.#session?.take(frame, path);
    else if (frame[0] === frames.WELCOME) this.#takeWelcome(frame);
  };

  /** @param {Uint8Array} frame */
  #takeWelcome(frame) {
    if (!this.#hello) return;
    let keys;
    let version;
    try {
      const answer = this.#hello.finish(frame.subarray(1));
      [keys, version] = [answer.keys, readPayload(answer.payload).version];
    } catch {
      return;
    }
    if (version !== frames.VERSION) {
      return this.#report(version > frames.VERSION ? "host_is_newer" : "host_is_older");
    }
    const session = new Session({
      id: frames.sessionId(this.#hello.frame),
      keys,
      topic: frames.tableTopic(this.#hostKey),
      brokers: () => this.#brokers.paths(),
      longestMessage: LONGEST_MESSAGE,
      probeAfterMs: PROBE_AFTER_MS,
      receive: (message) => session === this.#session && this.#receive(message),
    });
    session.direct = this.#direct;
    [this.#session, this.#hello, this.#absence] = [session, null, null];
    [this.#unansweredMs, this.#offers] = [0, null];
    this.#listener.joined();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "end") this.#lose();
    else if (message.type === "accept") this.#direct?.finish(message.sdp);
    else this.#listener.receive(message);
  }
}
