// A host can't fill or spoil a guest's storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { info } from "#page/lib/api.js";
import { isGameId, storable, summaryOf } from "../../site/js/page/from-host.js";

Object.assign(info, {
  games: { junior: { max_seats: 2 } },
  levels: ["beginner"],
  pictures: ["sun"],
  max_name: 5,
  max_record: 100,
});

const tableOf = (game, options, seats) => ({ settings: { game, options }, seats });

test("a listed table keeps what is sound", () => {
  const [options, players] = [{ level: "beginner", target: 50 }, [{ name: "Bo", picture: "sun" }]];
  const summary = summaryOf(tableOf("junior", options, players));
  assert.deepEqual(summary, { game: "junior", options, players });
});

test("a listed table has only known words, and names and seats within their limits", () => {
  const seats = [{ name: "Bar\0tholomew", picture: "../x", more: 1 }, { name: {} }, { name: "Cy" }];
  assert.deepEqual(summaryOf(tableOf("junior", { level: "x", target: "9", more: 1 }, seats)), {
    game: "junior",
    options: { level: "", target: 0 },
    players: [
      { name: "Barth", picture: "robot" },
      { name: "", picture: "robot" },
    ],
  });
  assert.equal(summaryOf(tableOf("constructor", {}, seats)), null);
  assert.equal(summaryOf(tableOf("junior", {}, [])), null);
});

test("a game's id is one short word", () => {
  assert.deepEqual(["0cd6", "", "a/b", "a".repeat(65), ["a"], 1].filter(isGameId), ["0cd6"]);
});

test("a game is stored under the id asked for, with dates that have come, unless it is too big", (t) => {
  t.mock.method(Date, "now", () => 50_000);
  const stored = (game) => storable({ id: "another", started: 10, ...game }, "asked");
  assert.deepEqual(stored({ finished: 20 }), { id: "asked", started: 10, finished: 20 });
  for (const finished of [51, null, "soon"]) assert.equal(stored({ finished }).finished, 50);
  assert.equal(stored({ record: "x".repeat(100) }), null);
});
