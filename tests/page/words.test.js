// The page says what is so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { latestNews, statusLine } from "#page/table/state/status.js";
import { told } from "#page/table/words.js";
import { openTable } from "./rig.js";

const TWO = ["ann", "bo"];
const story = ({ scene }) => told(scene.log, scene.speakers);

test("history keeps its names when a latecomer takes the winner's seat", async () => {
  const { table, ann } = await openTable("between rounds", {}, ["ann", "<sharp>"]);
  const late = await table.arrive("late");
  await late.send("queue", { name: "Gran", seat: 1 });
  assert.match(story(ann), /Bo went out\. Gran took over from Bo\.$/);
  assert.match(story(late), /Bo went out\. You took over from Bo\.$/);
  assert.match(story(await table.arrive("late")), /Bo went out\. You took over from Bo\.$/);
});

test("when the timer runs out it says so, even under a cover", async () => {
  const { table, phone } = await openTable("a plain turn", {}, ["phone", "phone"], { timer: 15 });
  await table.wait(15_100);
  assert.match(latestNews(phone.scene), /^Time ran out for Ann\. Ann's bot played/);
});

test("whoever is aimed at has one name", async () => {
  const { ann, bo } = await openTable("able to", { move: "play extreme-hit" }, TWO);
  await ann.make("play extreme-hit red 1");
  assert.match(latestNews(bo.scene), /^Ann aimed Extreme Hit at you and chose red\. You must/);
  assert.doesNotMatch(latestNews(bo.scene), /Bo/);
});

test("it says that somebody is out while their last card is paid for", async () => {
  const { ann } = await openTable("paying for the last card", {}, TWO);
  assert.match(latestNews(ann.scene), /Bo is out: the round ends after this penalty\.$/);
});

test("a long Discard All leaves room for the call", async () => {
  const { ann, bo } = await openTable("able to shed to one card", {}, TWO);
  await ann.take("uno");
  await ann.make(ann.scene.hand.to_call[0]);
  assert.match(latestNews(bo.scene), /Ann threw out \d more\. Ann called “Uno!”$/);
});

test("a penalty shows its total", async () => {
  const { ann, bo } = await openTable("owing", { draws: 2, game: "classic" }, TWO);
  await ann.make("draw");
  await ann.make("draw");
  assert.match(latestNews(bo.scene), /^Ann took a card\. The whole penalty: 2 cards\./);
});

test("a total is left out when it would repeat the press's own count", () => {
  const press = { type: "drew", text: "event.drew.launch", seat: 0, count: 3, penalty: 2 };
  const speakers = { game: "extreme", names: ["Ann"], you: null };
  assert.equal(told([{ ...press, total: 3 }], speakers), "Ann pressed: 3 cards!");
  assert.match(told([{ ...press, total: 4 }], speakers), /The whole penalty: 4 cards\.$/);
});

test("drawing to match doesn't say that nothing fits", async () => {
  const { ann } = await openTable("drawing past cards that fit", {}, TWO);
  assert.equal(statusLine(ann.scene), "Draw until a new card fits.");
});

test("everyone is told of a rematch that one guest starts", async () => {
  const { ann, bo } = await openTable("over", {}, TWO);
  await bo.send("ready", { step: bo.scene.state.step });
  assert.equal(ann.announced.at(-1), "A new game starts in 20 s.");
});

test("a player is told when a bot stands in, and any tap takes the seat back", async () => {
  const { table, ann, bo } = await openTable("a plain turn", {}, TWO);
  await table.wait(60_100);
  assert.equal(bo.announced.at(-1), "Still waiting for Ann.");
  await bo.send("stand_in", { seat: 0 });
  assert.ok(ann.announced.includes("A bot is playing for you."));
  await table.wait(3000);
  await ann.take("supply");
  assert.deepEqual(ann.scene.lentSeats, []);
});
