// Whatever a broker or another guest does, messages arrive once and in order, and only from their sender.

import assert from "node:assert/strict";
import { createDecipheriv } from "node:crypto";
import { test } from "node:test";
import { bytesToHex } from "@noble/hashes/utils.js";
import { localOnly } from "../../site/js/relay/direct-path.js";
import * as frames from "../../site/js/relay/frames.js";
import { newKeys, payloadOf, readKey, readKeys } from "../../site/js/relay/keys.js";
import { initiate } from "../../site/js/relay/noise.js";
import { Network, seeded } from "./network.js";

const messagesOf = (host) => host.got.map(({ message }) => message);
const noise = (random, length) =>
  Array.from({ length }, () => String.fromCodePoint(0x4e00 + Math.floor(random() * 999))).join("");

async function pair(brokers) {
  const network = new Network(brokers);
  const host = network.host();
  return { network, host, guest: await network.admitted(host) };
}

for (const seed of [1, 2, 3, 4, 5]) {
  test(`all arrives once and in order through loss, repeats and delays (${seed})`, async () => {
    const [{ network, host, guest }, random] = [await pair(), seeded(seed * 7919)];
    network.fate = () => [0.85, 0.2].filter((odds) => random() < odds).map(() => random() * 600);
    const sent = [];
    for (let number = 0; number < 60; number++) {
      sent.push({ number, text: noise(random, random() < 0.1 ? 15_000 : 20) });
      guest.end.send(sent.at(-1));
      guest.atHost.session.send(sent.at(-1));
      await network.wait(300);
    }
    await network.wait(30_000);
    assert.deepEqual([messagesOf(host), guest.got], [sent, sent]);
    assert.ok(network.published.every(({ frame }) => frame.length <= frames.LONGEST_FRAME));
  });
}

test("a record of megabytes gets to a guest", async () => {
  const { network, guest } = await pair();
  const record = { text: noise(seeded(1), 1_000_000) };
  guest.atHost.session.send(record);
  await network.wait(250);
  assert.deepEqual(guest.got, [record]);
});

test("with 350 ms each way nobody is dropped, nothing is sent twice, and the lag is known", async () => {
  const network = new Network();
  network.fate = () => [350];
  const host = network.host();
  const guest = await network.admitted(host);
  network.published = [];
  for (let turn = 0; turn < 5; turn++) {
    guest.atHost.session.send({ turn });
    await network.wait(60_000);
  }
  assert.deepEqual([guest.sessions, guest.lost, host.left], [1, [], []]);
  assert.equal(guest.atHost.session.roundTripMs, 700);
  assert.equal(network.published.filter(({ frame }) => frame.length > 100).length, 5);
});

test("play moves to another broker, whether the first closes or just says nothing", async () => {
  for (const closes of [true, false]) {
    const { network, host, guest } = await pair(2);
    const { broker } = network.published.at(-1);
    if (closes) broker.isUp = false;
    else network.fate = (through) => (through === broker ? [] : [0]);
    guest.end.send({ type: "send" });
    await network.wait(closes ? 50 : 1000);
    assert.deepEqual(messagesOf(host), [{ type: "send" }]);
    await network.wait(30_000);
    assert.deepEqual([guest.lost, host.left], [[], []]);
  }
});

test("a guest says why it waits, and is back by itself as the same device", async () => {
  const { network, host, guest } = await pair();
  network.ends.delete(host.end);
  network.fate = () => [];
  await network.wait(7000);
  network.brokers[0].isUp = false;
  await network.wait(3_600_000 / 10);
  assert.deepEqual(guest.lost, ["no_host", "no_broker"]);
  host.end.close();
  [network.brokers[0].isUp, network.fate] = [true, () => [0]];
  const reloaded = network.host();
  await network.wait(1000);
  guest.end.send({ type: "open" });
  await network.wait(50);
  assert.equal(reloaded.got[0].guest.device, bytesToHex(readKey(guest.ownKeys.publicKey)));
});

test("repeating all that was ever sent does nothing, and keeps nobody present", async () => {
  const { network, host, guest } = await pair();
  guest.end.send({ type: "send" });
  await network.wait(50);
  network.ends.delete(guest.end);
  const recorded = network.published.filter(({ topic }) => topic.split("/").length === 2);
  network.fate = (_, frame) => (recorded.some((one) => one.frame === frame) ? [0] : []);
  const replay = async () => {
    for (let second = 0; second < 11; second++) {
      for (const { topic, frame } of recorded) network.publish(topic, frame);
      await network.wait(1000);
    }
  };
  await replay();
  assert.deepEqual([messagesOf(host), host.left], [[{ type: "send" }], [guest.atHost]]);
  const reloaded = network.host();
  await replay();
  assert.deepEqual([host.got.length, reloaded.got, reloaded.left], [1, [], []]);
});

test("damaged frames, and frames moved to another guest or sent back, are ignored", async () => {
  const { network, host, guest } = await pair();
  const [other, random] = [await network.admitted(host), seeded(5)];
  network.fate = () => [];
  guest.end.send({ type: "send" });
  guest.atHost.session.send({ type: "message" });
  await network.wait(50);
  network.fate = () => [0];
  const seen = [...network.published];
  const topics = new Set(seen.map(({ topic }) => topic));
  const otherId = frames.sessionId(seen.findLast(({ frame }) => frame[0] === frames.HELLO).frame);
  for (const { topic: own, frame } of seen) {
    const place = Math.floor(random() * frame.length);
    const relabelled = frame.slice();
    relabelled.set(otherId, 1);
    const damaged = frame.map((byte, at) => (at === place ? byte ^ 4 : byte));
    for (const topic of topics) {
      const forgeries = [damaged, relabelled, frame.slice(0, place), new Uint8Array()];
      for (const forged of topic === own ? forgeries : [frame]) network.publish(topic, forged);
    }
  }
  await network.wait(50);
  assert.deepEqual([host.got, guest.got, other.got], [[], [], []]);
  await network.wait(2000);
  assert.deepEqual([host.got.length, guest.got.length, other.got.length], [1, 1, 0]);
});

test("whoever has the link can't answer as the host", async () => {
  const network = new Network();
  const [guest, real] = [network.guest(), network.keys];
  network.keys = { ...newKeys(), publicKey: real.publicKey };
  network.host();
  await network.wait(5000);
  assert.equal(guest.sessions, 0);
});

test("a frame is sealed as the protocol says, with its count as the nonce", () => {
  const [key, id] = [new Uint8Array(32).fill(7), new Uint8Array(16).fill(9)];
  const segment = { isProbe: false, number: 0, received: 0, content: Buffer.from("red-5") };
  for (const count of [0n, 1n, 258n]) {
    const frame = frames.sealedFrame(key, id, count, segment);
    const nonce = Buffer.alloc(12);
    nonce.writeBigUInt64LE(count, 4);
    const opener = createDecipheriv("chacha20-poly1305", key, nonce, { authTagLength: 16 });
    opener.setAAD(frame.subarray(0, 25)).setAuthTag(frame.subarray(-16));
    const plain = Buffer.concat([opener.update(frame.subarray(25, -16)), opener.final()]);
    assert.equal(plain.toString("utf8", 11, 16), "red-5");
  }
});

test("frames have the same length whatever a hand holds", async () => {
  const { network, guest } = await pair();
  network.published = [];
  for (const length of [0, 10, 500]) {
    guest.atHost.session.send({ hand: noise(seeded(length + 1), length) });
    await network.wait(50);
  }
  assert.equal(new Set(network.published.map(({ frame }) => frame.length)).size, 2);
});

test("a guest who floods the host, or sends it too much at once, loses only their own session", async () => {
  const floods = [
    Array(700).fill({ type: "send" }),
    Array(30).fill({ type: "request" }),
    [{ type: "send", data: "x".repeat(21_000) }],
  ];
  for (const flood of floods) {
    const { network, host, guest } = await pair();
    const other = await network.admitted(host);
    for (const message of flood) guest.end.send(message);
    await network.wait(500);
    assert.deepEqual([host.left, other.lost], [[guest.atHost], []]);
    assert.ok(host.got.length < flood.length);
  }
});

test("while the host is behind, a steady flood runs out and an ordinary guest doesn't", async () => {
  const { network, host, guest } = await pair();
  const other = await network.admitted(host);
  for (const isBehind of [false, true]) {
    host.end.isBehind = isBehind;
    for (let tick = 0; tick < 20; tick++) {
      for (let count = 0; count < 45; count++) guest.end.send({ type: "send" });
      other.end.send({ type: "send" });
      await network.wait(250);
    }
    assert.deepEqual(host.left, isBehind ? [guest.atHost] : []);
  }
});

function hello(network, payload, hostKey = readKey(network.keys.publicKey)) {
  const { message } = initiate(readKeys(newKeys()), readKey(network.keys.publicKey), payload);
  const topic = frames.tableTopic(readKey(network.keys.publicKey));
  network.publish(topic, frames.helloFrame(hostKey, message));
}

const welcomes = (network) => network.published.filter(({ frame }) => frame[0] === frames.WELCOME);

test("hellos from someone with no link cost nothing, and a flood from someone with one is limited", async () => {
  const { network, host, guest } = await pair();
  const payload = payloadOf({ version: frames.VERSION });
  await network.wait(1000);
  network.published = [];
  for (let count = 0; count < 35; count++) hello(network, payload, readKey(newKeys().publicKey));
  await network.wait(50);
  assert.equal(welcomes(network).length, 0);
  for (let count = 0; count < 35; count++) hello(network, payload);
  await network.wait(50);
  assert.deepEqual([welcomes(network).length, guest.lost, host.left], [30, [], []]);
});

test("the host hears of a guest with a later release, and tells it its own", async () => {
  const network = new Network();
  const host = network.host();
  for (const step of [-1, 0, 1]) {
    hello(network, payloadOf({ version: frames.VERSION + step, secret: `by ${step}` }));
  }
  await network.wait(50);
  assert.deepEqual([host.newer, welcomes(network).length], [["by 1"], 3]);
});

test("a hello whose version is no number gets no answer", async () => {
  const network = new Network();
  network.host();
  for (const payload of [null, {}, { version: { valueOf: 0, toString: 0 } }]) {
    hello(network, payloadOf(payload));
  }
  await network.wait(50);
  assert.equal(welcomes(network).length, 0);
});

test("a data channel that fails is offered again, ever more seldom, and not while one works", async (t) => {
  const offeredAt = [];
  const line = { state: "failed" };
  const { network, guest } = await pair();
  globalThis.RTCPeerConnection = class {
    createDataChannel = () => ({ readyState: "open", send() {} });
    close() {}
    get connectionState() {
      return line.state;
    }
    setLocalDescription() {
      offeredAt.push((network.now - began) / 1000);
      this.onicecandidate({});
    }
  };
  t.after(() => delete globalThis.RTCPeerConnection);
  t.mock.method(globalThis, "setTimeout", () => 0);
  await network.wait(60_000);
  const began = network.now;
  guest.end.tryDirect();
  guest.end.tryDirect();
  await network.wait(110_000);
  line.state = "connected";
  await network.wait(190_000);
  line.state = "failed";
  await network.wait(20_000);
  assert.deepEqual(offeredAt, [0, 15, 45, 105, 315]);
});

test("an offer keeps only the addresses of a local network", () => {
  const candidate = (address, type = "host") => `a=candidate:1 1 udp 9 ${address} 50 typ ${type}`;
  const local = ["ab-12.local", "192.168.7.2", "172.16.0.1", "fd00::1"].map((at) => candidate(at));
  const others = ["203.0.113.9", "172.32.0.1", "2001:db8::1"].map((at) => candidate(at));
  const offer = ["c=IN IP4 203.0.113.9", ...others, candidate("10.0.0.1", "srflx"), ...local];
  assert.deepEqual(localOnly(offer.join("\n")).split("\r\n"), ["c=IN IP4 0.0.0.0", ...local, ""]);
});
