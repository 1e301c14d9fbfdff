// Devices with no browser: each is the page's reducer, joined to a real table by host.py.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { mended } from "#page/junior/children.js";
import { forSmallChildren } from "#page/junior/coach.js";
import { freshNotes } from "#page/junior/notes.js";
import { info } from "#page/lib/api.js";
import { useCatalogue } from "#page/lib/i18n.js";
import { forReaders } from "#page/table/state/coach.js";
import { nextAlarm, reduce } from "#page/table/state/reducer.js";
import { Scene } from "#page/table/state/scene.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const python = spawn(process.env.PYTHON ?? path("../../.venv/bin/python"), [path("host.py")], {
  env: { ...process.env, PYTHONPATH: path("..") },
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
python.unref();
python.stdin.unref();

async function answer() {
  python.stdout.ref();
  const { value } = await answers.next();
  python.stdout.unref();
  return JSON.parse(value);
}

export const speak = (code) =>
  useCatalogue(code, JSON.parse(readFileSync(path(`../../src/lastcard/text/${code}.json`))));

Object.assign(info, await answer());
speak("en");

/** Numbers from 0 to 1, the same for each seed. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return Object.assign(next, { choice: (items) => items[Math.floor(next() * items.length)] });
}

const asStored = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

function soundOf({ type, phrases, aloud, events, turnBegins }) {
  if (type === "say") return phrases.join(" ");
  if (type === "wind_up" || (type === "wiggle" && aloud !== false)) return type;
  if (type !== "show") return "";
  const sounds = events.filter(({ secret }) => !secret).map((event) => event.type);
  return [...sounds, ...(turnBegins ? ["turn"] : [])].join();
}

class Device {
  scene = null;
  /** What a screen reader could still read. */
  announced = [];
  said = [];
  /** All that the room hears, and when: words, buzzes, and the events that have sounds. */
  heard = [];
  saysNames = true;
  /** How long its voice takes over a letter. With 0 it has none, and with Infinity it is stuck. */
  letterMs = 0;
  /** @type {{words: string, until: number} | null} */
  speaking = null;
  /** What the voice said to the end, and what it didn't. */
  finished = [];
  cutOff = [];
  isOutOfSight = false;
  /** Its timers stand still. */
  isAsleep = false;
  sent = [];
  stored = {};
  /** Messages from the table wait here while it is a list. */
  delayed = null;

  constructor(table, name) {
    Object.assign(this, { table, name });
  }

  get moves() {
    return this.sent.filter(({ type }) => type === "move").map(({ move }) => move);
  }

  get notes() {
    const { stored, saysNames } = this;
    return { children: mended(stored.children ?? {}), taught: stored.taught ?? [], saysNames };
  }

  get nextTimer() {
    if (this.isAsleep) return Infinity;
    return Math.min(nextAlarm(this.scene), this.speaking?.until ?? Infinity);
  }

  async ringTimers() {
    if (this.nextTimer > this.table.now) return;
    if (!(this.speaking?.until <= this.table.now)) return this.take("clock");
    this.finished.push(this.speaking.words);
    this.speaking = null;
    await this.take("coach", { news: { spoken: true } });
  }

  #speak({ type, phrases }) {
    if (!this.letterMs || (type !== "say" && type !== "hush")) return;
    if (this.speaking) this.cutOff.push(this.speaking.words);
    const words = phrases?.join(" ");
    this.speaking = words ? { words, until: this.table.now + words.length * this.letterMs } : null;
  }

  /** A sheet opens over the table or the page is hidden, or that ends. */
  setOutOfSight(isOutOfSight) {
    this.isOutOfSight = isOutOfSight;
    return this.take("clock");
  }

  async receive(message) {
    if (this.delayed) return this.delayed.push(message);
    if (!this.scene) {
      const isJunior = message.table.settings.game === "junior";
      this.coach = isJunior ? forSmallChildren : forReaders;
      this.scene = new Scene(message, freshNotes(this.notes));
    }
    await this.take("message", { message });
  }

  async catchUp() {
    const { delayed } = this;
    this.delayed = null;
    for (const message of delayed) await this.receive(message);
  }

  /** Freezing each scene proves that the reducer changes none. */
  async take(type, fields) {
    const notes = { ...this.notes, hasVoice: this.letterMs > 0 };
    const input = { type, notes, isOutOfSight: this.isOutOfSight, ...fields };
    const { scene, effects } = reduce(frozen(this.scene), input, this.table.now, this.coach);
    this.scene = scene;
    if (effects.some(({ type }) => type === "forget")) this.announced = [];
    for (const effect of effects) {
      if (effect.type === "announce") this.announced.push(effect.text);
      if (effect.type === "say" && effect.phrases.length) this.said.push(effect.phrases.join(" "));
      this.#speak(effect);
      const sound = soundOf(effect);
      if (sound) this.heard.push(`${this.table.now} ${sound}`);
      if (effect.type === "remember") this.stored[effect.name] = asStored(effect.value);
    }
    for (const { message } of effects.filter(({ type }) => type === "send")) {
      this.sent.push(message);
      await this.table.order({ from: this.name, message });
    }
  }

  tapCard(card) {
    return this.take("card", { card, key: card });
  }

  /** Make a move by the taps that it takes. */
  async make(move) {
    const [verb, card] = move.split(" ");
    if (verb === "draw") return this.take("supply");
    if (verb === "uno" || verb === "catch") return this.take(verb);
    if (verb === "play") await this.tapCard(card);
    if (verb !== "play" || this.scene.own.picking.length)
      await this.take("pick", { moves: [move] });
  }

  /** A message that the page sends without the reducer. */
  send(type, fields) {
    const message = { type, ...fields };
    return this.table.order({ from: this.name, message });
  }
}

class Table {
  now = 0;
  due = Infinity;
  devices = {};

  async order(order) {
    python.stdin.write(`${JSON.stringify(order)}\n`);
    const { mail, due } = await answer();
    this.due = this.now + (due ?? Infinity) * 1000;
    for (const [name, message] of mail) await this.devices[name].receive(message);
  }

  async arrive(name, stored = {}, saysNames = true, letterMs = 0) {
    this.devices[name] = Object.assign(new Device(this, name), { stored, saysNames, letterMs });
    await this.order({ arrive: name });
    return this.devices[name];
  }

  async wait(ms) {
    const end = this.now + ms;
    const devices = Object.values(this.devices);
    while (this.now < end) {
      const alarms = devices.map(({ nextTimer }) => nextTimer);
      const step = Math.max(1, Math.round(Math.min(end, this.due, ...alarms) - this.now));
      this.now += step;
      await this.order({ wait: step / 1000 });
      for (const device of devices) await device.ringTimers();
    }
  }
}

/**
 * A table at one of the moments of tests/moments.py, with its devices by name.
 * `sitters` has for each seat a device's name, or a bot's in angle brackets.
 */
export async function openTable(moment, game, sitters, options = {}) {
  const { stored, saysNames, letterMs, ...settings } = options;
  const table = new Table();
  await table.order({ open: moment, game, sitters, settings });
  for (const name of new Set(sitters))
    if (!name.startsWith("<")) await table.arrive(name, stored, saysNames, letterMs);
  return { table, ...table.devices };
}

/** A Junior game whose cards are named: the top one, then each hand. */
export function junior(level, top, ...hands) {
  const players = ["Ann", "Bo", "Cy", "Di"].slice(0, hands.length);
  const lines = [
    { lastcard: 1, game: "junior", players, options: { level } },
    { starter: 0, hands: hands.map((hand) => hand.split(" ")), flip: [top] },
  ];
  return ["the end of", { record: lines.map((line) => JSON.stringify(line)).join("\n") }];
}
