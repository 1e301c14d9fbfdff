// Who is who: whose record a seat goes on, and that tabs and files merge without loss.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { filledSeats, newPerson, rememberedPlan, rememberPlan } from "#page/home/plans.js";
import { childAt, storeChildren, storedChildren } from "#page/junior/children.js";
import { choiceInWords } from "#page/junior/choices.js";
import {
  deletePerson,
  loadPeople,
  mergePeople,
  restorePerson,
  separatePictures,
} from "#page/people/changes.js";
import { KEPT_TURNS, union } from "#page/people/facts.js";
import { everyone, labelOf, savePerson, storedPeople, VISITOR } from "#page/people/people.js";
import { NOBODY, occupantsOf, withName, withPicture } from "#page/people/sitters.js";
import { grouped, partsOf } from "#page/stats/figures.js";
import { withAnn } from "./children.js";
import { junior, openTable, seeded } from "./rig.js";

const TURN = { level: "beginner", top: "red-1", color: "red", hand: ["red-2"], fits: [] };
const kept = (name) =>
  JSON.parse(readFileSync(new URL(`../first_release/${name}`, import.meta.url)));

let storage = {};
const value = {
  getItem: (key) => storage[key] ?? null,
  setItem: (key, text) => Object.assign(storage, { [key]: text }),
};
Object.defineProperty(globalThis, "localStorage", { value });
beforeEach(() => on({}));

/** From now on, the page is on the device with this storage. */
function on(device) {
  storage = device;
  return device;
}

const fileOf = (device) => ({
  people: JSON.parse(device["lastcard.people"] ?? "[]"),
  children: JSON.parse(device["lastcard.children"] ?? "{}"),
});

function takeTurn(seat, first = "draw", changes = {}) {
  const child = childAt(storedChildren(), seat);
  if (!child) return;
  storeChildren({
    [child.id]: { ...child, ...changes, turns: [...child.turns, { ...TURN, first }] },
  });
}

const sit = (game, ...sitters) =>
  filledSeats(
    sitters.map((one) => ({ ...newPerson(), ...one })),
    game,
  );

const turnCounts = () =>
  Object.fromEntries(storedPeople().map((one) => [labelOf(one), one.turns.length]));

test("a first game needs no name, and is the same child's next time and once they have one", () => {
  for (const name of ["", "", "Ann", "ann "]) {
    const { seats, settings } = rememberedPlan("junior");
    if (name) seats[0] = withName(seats[0], name);
    takeTurn(filledSeats(seats, "junior")[0]);
    rememberPlan({ seats }, settings);
  }
  assert.deepEqual(turnCounts(), { Ann: 4 });
});

test("a seat that is left empty or cleared is a visitor's, who leaves no trace", () => {
  sit("junior", { name: "Ann", picture: "rocket" });
  const before = { ...storage };
  const { seats, settings } = rememberedPlan("junior");
  const visitors = sit("junior", withName(seats[0], ""), {}, { name: "Zed", person: VISITOR });
  for (const seat of visitors) takeTurn(seat);
  assert.deepEqual(storage, before);
  assert.deepEqual(
    visitors.map(({ name, picture, person }) => `${name} ${picture} ${person}`),
    ["Player 1 flower visitor", "Player 2 car visitor", "Zed sun visitor"],
  );
  rememberPlan({ seats: [visitors[2], seats[1]] }, settings);
  assert.equal(rememberedPlan("junior").seats[0].name, "Ann");
  assert.ok(!JSON.stringify(storage).includes("Zed"));
});

test("a chosen picture outlasts typing a name that starts with a remembered one", () => {
  sit("junior", { name: "Ann", picture: "rocket" });
  const shown = (sitter) => occupantsOf([sitter], "junior")[0];
  let sitter = withPicture(NOBODY, shown(NOBODY), "crown");
  const pictures = ["An", "Ann", "Anna"].map((name) => {
    sitter = withName(sitter, name);
    return shown(sitter).picture;
  });
  assert.deepEqual(pictures, ["crown", "rocket", "crown"]);
});

test("two with one picture or one name can share a table, and nobody sits twice", () => {
  const [[ann], [bo]] = ["Ann", "Bo"].map((name) => sit("junior", { name, picture: "sun" }));
  const seats = sit("junior", { name: "Ann" }, { name: "Bo" }, { name: "ANN" });
  assert.deepEqual(
    seats.map(({ person }) => person),
    [ann.person, bo.person, VISITOR],
  );
  assert.equal(new Set(seats.map(({ picture }) => picture)).size, 3);
  assert.deepEqual(
    storedPeople().map(({ picture }) => picture),
    ["sun", "sun"],
  );
});

test("a seat stays its person's when another tab renames them", () => {
  const [ann] = sit("junior", { name: "Ann" });
  const { seats } = rememberedPlan("junior");
  savePerson(ann.person, { name: "Anna" });
  assert.deepEqual(filledSeats(seats, "junior")[0], { ...ann, name: "Anna" });
});

test("whoever hosted one game hosts the next, and is not the child at Junior", () => {
  const [mum] = sit("classic", { name: "Mum" });
  const firsts = ["extreme", "junior"].map(
    (game) => filledSeats(rememberedPlan(game).seats, game)[0],
  );
  assert.deepEqual([firsts[0], firsts[1].name], [mum, "Player 1"]);
  takeTurn(sit("junior", { name: "mum" })[0]);
  takeTurn(sit("junior", { name: "Dad", isGrownUp: true })[0]);
  assert.deepEqual(Object.values(turnCounts()), [0, 0, 0]);
});

test("a grown-up hears no lesson, reminder or advice, and sees no pointing hand", async () => {
  const heard = {};
  for (const learning of [true, false]) {
    const stored = withAnn({ learning, step: 2 });
    const game = junior(
      "advanced",
      "blue-2",
      "blue-5 red-2 red-7 red-8 blue-skip",
      "red-5 yellow-1 yellow-2 yellow-3 yellow-4",
    );
    const { table, ann } = await openTable(...game, ["ann", "<gentle>"], {
      stored,
      open_hands: true,
    });
    const advice = choiceInWords(ann.scene);
    await table.wait(60_000);
    const isPointed = ann.scene.beckoning;
    await ann.tapCard("red-7");
    const wasShown = ann.scene.beckoning;
    await ann.make("play blue-5");
    heard[learning] = {
      isPointed: isPointed || wasShown,
      isReminded: ann.said.length > 3,
      hasLesson: Boolean(stored.taught),
      isAdvised: ann.said[0].includes(advice),
      turns: stored.children["name:ann"].turns.length,
    };
  }
  const all = (is) => ({
    isPointed: is,
    isReminded: is,
    hasLesson: is,
    isAdvised: is,
    turns: Number(is),
  });
  assert.deepEqual(heard, { true: all(true), false: all(false) });
});

test("a visitor gets a card's lesson once, and the device's children still get theirs", async () => {
  const stored = {};
  const game = junior(
    "advanced",
    "blue-2",
    "blue-5 blue-skip red-7 red-8 green-0",
    "red-5 yellow-1 yellow-2 yellow-3 yellow-4",
  );
  const { table, ann } = await openTable(...game, ["ann", "<gentle>"], {
    stored,
    open_hands: true,
  });
  const { state } = ann.scene;
  const seats = state.table.seats.map((seat) => ({ ...seat, person: VISITOR }));
  await ann.receive({ ...state, log: undefined, table: { ...state.table, seats } });
  await table.wait(60_000);
  assert.deepEqual([ann.scene.notes.taughtHere, stored], [["skip"], {}]);
});

test("a child who has taken one turn here gains their progress from a file, and keeps its step", () => {
  const old = on({});
  const [there] = sit("junior", { name: "Ann" });
  for (let turn = 0; turn < 20; turn++) takeTurn(there, "draw", { step: 3 });
  on({});
  takeTurn(sit("junior", { name: "ann" })[0], "draw", { merit: 1 });
  const told = loadPeople(fileOf(old)).map(({ isNew, turns }) => [isNew, turns]);
  const [child, ...others] = Object.values(storedChildren());
  assert.deepEqual([told, child.turns.length, child.step, others], [[[false, 20]], 21, 3, []]);
  assert.deepEqual(loadPeople(fileOf(old)), []);
});

test("a file leaves nobody with another's picture, and gives back one that they have had", () => {
  const cases = [
    // Who is here, who is in the file, and how they end up.
    ["Ann:rocket", "Ann:crown Bo:rocket", "Ann:crown Bo:rocket"],
    ["Ann:rocket", "Bo:rocket", "Ann:rocket Bo:flower"],
    ["Ann:rocket", ":rocket", ":rocket Ann:flower"],
    ["Ann:sun Bo:sun", "Cy:car", "Ann:sun Bo:sun Cy:car"],
  ];
  const add = (people) => {
    for (const [name, picture] of people.split(" ").map((one) => one.split(":")))
      savePerson(undefined, { name, picture });
  };
  for (const [here, there, expected] of cases) {
    on({});
    add(there);
    const file = fileOf(storage);
    // What was chosen here is the later.
    for (const fact of file.people) fact.at -= 1000;
    on({});
    add(here);
    for (const isAgain of [false, true]) {
      const before = storedPeople();
      loadPeople(file);
      const moved = separatePictures(before);
      assert.equal(moved.length, Number(!isAgain && !here.includes("sun")));
      const now = storedPeople().map(({ name, picture }) => `${name}:${picture}`);
      assert.equal(now.sort().join(" "), expected);
    }
  }
});

test("a deletion erases, an older file doesn't undo it unasked, and another device's loses nothing", () => {
  const here = on({});
  const [ann] = sit("junior", { name: "Ann" });
  takeTurn(ann, "the turn");
  const there = { ...here };
  deletePerson(ann.person);
  assert.ok(!JSON.stringify(here).includes("the turn"));
  for (const [device, file] of [
    [there, fileOf(here)],
    [here, fileOf(there)],
  ]) {
    on(device);
    const [{ person }] = loadPeople(file);
    assert.deepEqual([person.isDeleted, turnCounts()], [true, {}]);
    restorePerson(person);
    assert.deepEqual(turnCounts(), { Ann: 1 });
  }
});

/** Three devices do things at random, and now and then load each other's files. */
function lived(seed, { deletes }) {
  const [random, devices, turns] = [seeded(seed), [{}, {}, {}], []];
  const name = () => random.choice(["Ann", "ann", "Bo", "Cy", "Di", "Ed", ""]);
  for (let act = 0; act < 40; act++) {
    on(random.choice(devices));
    const [one, other] = [0, 1].map(() => random.choice(storedPeople()));
    const kind = random();
    if (kind < 0.5 || !one) {
      const [seat] = sit("junior", { name: name(), picture: random.choice(["sun", "car"]) });
      takeTurn(seat, `turn ${act}`, { step: random.choice([1, 2, 3]) });
      turns.push(`turn ${act}`);
    } else if (kind < 0.65) savePerson(one.id, { name: name() });
    else if (kind < 0.75) mergePeople(one.id, other.id);
    else if (kind < 0.85 && deletes) {
      for (const { first } of one.turns) turns[turns.indexOf(first)] = null;
      deletePerson(one.id);
    } else loadPeople(fileOf(random.choice(devices)));
  }
  return { devices, turns: turns.filter(Boolean) };
}

const ORDERS = ["012", "021", "102", "120", "201", "210"];

test("devices merge to the same people in every order, with every turn that nobody deleted", () => {
  for (let seed = 0; seed < 12; seed++) {
    const { devices, turns } = lived(seed, { deletes: seed % 2 });
    const results = ORDERS.map(([first, ...others]) => {
      on({ ...devices[first] });
      for (const other of [...others, ...others]) loadPeople(fileOf(devices[other]));
      return everyone();
    });
    for (const people of results) assert.deepEqual(people, results[0], `seed ${seed}`);
    const shown = results[0].filter(({ isDeleted }) => seed % 2 || !isDeleted);
    const all = shown.flatMap((person) => person.turns.map(({ first }) => first));
    assert.equal(new Set(all).size, all.length, `seed ${seed}`);
    assert.deepEqual(
      turns.filter((turn) => !all.includes(turn)),
      [],
      `seed ${seed}`,
    );
  }
});

test("only the latest turns are kept, whichever set brings them", () => {
  const turn = (at) => ({ about: "a", kind: "turn", id: `t${at}`, at });
  const all = Array.from({ length: 400 }, (_, at) => turn(at));
  const [even, odd] = [0, 1].map((half) => union(all.filter(({ at }) => at % 2 === half)));
  for (const merged of [union(even, odd), union(odd, even)])
    assert.deepEqual(merged, all.slice(-KEPT_TURNS));
});

test("whatever is stored that is no fact or no child is passed over", () => {
  const odd = { name: "Ann", picture: "nothing", step: 9, turns: [null, { hand: 3 }] };
  const facts = [
    null,
    7,
    { about: 1 },
    { about: "a", kind: "same", at: 1 },
    { about: "a", kind: "name", at: 1e300 },
  ];
  on({ "lastcard.children": JSON.stringify({ a: null, b: 7, c: { name: 1 }, odd }) });
  for (const people of [facts, "text", { a: 1 }]) loadPeople({ people, children: people });
  const [child, ...others] = Object.values(storedChildren());
  assert.deepEqual([child.picture, child.step, child.turns, others], ["rocket", 1, [], []]);
});

test("the first release's browser and file open with each child's turns, and count them once", () => {
  const { preferences } = kept("everything.json");
  const browser = kept("local_storage.json");
  const asSaved = (children) =>
    Object.values(children)
      .map(({ name, picture, step, turns }) => [
        name,
        picture,
        step,
        turns.map(({ id: _, ...turn }) => turn),
      ])
      .sort();
  for (const [device, file] of [
    [{ ...browser }, fileOf(browser)],
    [{}, preferences],
  ]) {
    on(device);
    for (let times = 0; times < 2; times++) {
      loadPeople(file);
      assert.deepEqual(asSaved(storedChildren()), asSaved(file.children));
    }
    assert.equal(storedPeople().length, 3);
  }
  on({ ...browser });
  const before = turnCounts();
  takeTurn(filledSeats(rememberedPlan("junior").seats, "junior")[0]);
  takeTurn({ name: "Ann", picture: "rocket" });
  loadPeople(fileOf(browser));
  assert.deepEqual(turnCounts(), { ...before, Boat: before.Boat + 1, Ann: before.Ann + 1 });
});

test("My games follows a person through capitals, a new name, a merge and a deletion", () => {
  const [[ann], [bo]] = ["Ann", "Bo"].map((name) => sit("classic", { name }));
  const visitor = { name: "Ann", picture: "sun", person: VISITOR };
  const owners = [ann, { name: "ANN" }, bo, visitor, { name: "Cy" }, { name: "cy" }];
  const games = owners.map((owner, id) => ({
    id,
    game: "classic",
    options: {},
    winners: [0],
    players: [owner, { name: `Di ${id}`, person: "di" }],
  }));
  const facts = new Map(games.map(({ id }) => [id, { bots: [], own: [{ seat: 0 }] }]));
  const parts = () => partsOf(games, facts, everyone());
  const counts = () =>
    grouped(parts(), ({ who }) => [who.id])
      .map(([, own]) => `${own[0].who.name} ${own.length}`)
      .sort();
  assert.deepEqual(counts(), ["Ann 2", "Bo 1", "Cy 2"]);
  assert.equal(grouped(parts(), ({ opponents }) => opponents).length, 1);
  savePerson(ann.person, { name: "Anna" });
  mergePeople(parts().at(-1).who.id, bo.person);
  assert.deepEqual(counts(), ["Anna 2", "Bo 3"]);
  deletePerson(ann.person);
  sit("classic", { name: "Ann" });
  assert.deepEqual(counts(), ["Bo 3"]);
});
