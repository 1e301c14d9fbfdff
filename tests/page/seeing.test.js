// What happened is told from its cause on, and stays for long enough to be seen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { latestNews, statusLine } from "#page/table/state/status.js";
import { openTable } from "./rig.js";

/** A game of hands of three that opens on this card, after seat 0's moves. */
function dealt(game, options, top, hands, ...moves) {
  const players = ["Ann", "Bo", "Cy"].slice(0, hands.length);
  const lines = [
    { lastcard: 1, game, players, options: { hand_size: 3, ...options } },
    { starter: 0, hands: hands.map((hand) => hand.split(" ")), flip: [top] },
    ...moves.map((move) => ({ seat: 0, move })),
  ];
  return ["the end of", { record: lines.map((line) => JSON.stringify(line)).join("\n") }];
}

const GREENS = "green-1 green-3 green-4";
const SHARED = ["phone", "phone"];

for (const [top, effect] of [
  ["red-skip", "You lost a turn."],
  ["red-hit2", "You must press 2 times."],
  ["red-discard-all", "You threw out"],
]) {
  test(`an opening ${top} is told before its effect`, async () => {
    const game = dealt("extreme", {}, top, ["red-1 blue-2 blue-3", GREENS]);
    const { ann } = await openTable(...game, ["ann", "bo"]);
    const opening = `Turned over to open: red .*${effect}`;
    assert.match(latestNews(ann.scene), new RegExp(`^${opening}`));
    assert.match(ann.announced[0], new RegExp(`3 cards each.*${opening}`));
  });
}

test("a page that opens in the middle of a round tells the whole of the last move", async () => {
  const game = dealt("classic", {}, "red-5", ["red-skip red-1 red-2", GREENS], "play red-skip");
  const { ann } = await openTable(...game, ["ann", "bo"]);
  assert.equal(latestNews(ann.scene), "You played red Skip. Bo lost a turn.");
});

test("the winning card lies on the table for two seconds before the result", async () => {
  const moves = ["play red-skip", "play red-reverse", "uno"];
  const game = dealt("classic", {}, "red-5", ["red-skip red-reverse red-9", GREENS], ...moves);
  const { table, ann } = await openTable(...game, ["ann", "<sharp>"]);
  await ann.make("play red-9");
  await table.wait(2000);
  assert.deepEqual([ann.scene.isOver, ann.scene.showResult], [true, false]);
  await table.wait(500);
  assert.equal(ann.scene.showResult, true);
});

for (const card of ["red-7", "red-0"]) {
  test(`on a shared device, the hand that a ${card} brings stays to be read`, async () => {
    const game = dealt("classic", { seven_zero: true }, "red-5", ["red-7 red-0 blue-2", GREENS]);
    const { table, phone } = await openTable(...game, SHARED);
    await phone.take("uncover");
    await phone.tapCard(card);
    await table.wait(15_000);
    assert.equal(phone.scene.hand?.cards.join(" "), GREENS);
    await table.wait(5000);
    assert.equal(phone.scene.hand, null);
  });
}

test("on a shared device there is time to jump in on one's own card, and only then", async () => {
  const after = async (card) => {
    const game = dealt("classic", { jump_in: true }, "red-5", ["red-1 red-1 red-2", GREENS]);
    const { table, phone } = await openTable(...game, SHARED);
    await phone.take("uncover");
    await phone.tapCard(card);
    await table.wait(15_000);
    return statusLine(phone.scene);
  };
  assert.equal(await after("red-1"), "You can jump in!");
  assert.equal(await after("red-2"), "Pass this to Bo.");
});
