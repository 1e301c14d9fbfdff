// Pairs on the set-up page, a bad link's words, and the bots' names.

import assert from "node:assert/strict";
import { test } from "node:test";
import { problemWithLink } from "#page/home/link-problems.js";
import { inPairs, joiningPairs, leavingPairs } from "#page/home/pairs.js";
import { newBot, newPerson } from "#page/home/plans.js";
import { info } from "#page/lib/api.js";
import { Refused } from "#page/lib/host.js";
import { asShown, characterOf, ROBOTS } from "#page/lib/robots.js";
import { makesTeams } from "#page/lib/teams.js";
import { told } from "#page/table/words.js";
import { openTable, seeded, speak } from "./rig.js";

test("whoever comes or goes, the players pair up and no other person is lost", () => {
  const random = seeded(1);
  const people = (seats) => seats.filter((seat) => !seat.bot).length;
  let seats = inPairs([newPerson()], "classic");
  for (let edits = 0; edits < 300; edits++) {
    const place = random.choice([...seats.keys()]);
    const coming = seats.length < 10 && random.choice([newPerson(), newBot("sharp"), null]);
    const next = coming
      ? joiningPairs(seats, coming, seats.length, "classic")
      : (leavingPairs(seats, place, "classic") ?? seats);
    const gained = coming ? people([coming]) : -people([seats[place]]);
    assert.equal(people(next), people(seats) + gained);
    assert.ok(makesTeams(next.length));
    seats = next;
  }
});

test("a bad link's choices are in the reader's language", (context) => {
  context.after(() => speak("en"));
  speak("ja");
  const lists = {
    game: Object.keys(info.games),
    level: info.levels,
    pace: ["slow", "normal", "fast"],
    bot: info.bots,
    face: Object.keys(info.faces),
    option: Object.values(info.games)
      .flatMap(({ rules }) => Object.keys(rules))
      .concat("level", "target", "hand_size", "deck"),
  };
  for (const [subject, choices] of Object.entries(lists)) {
    const details = { given: "?", choices: choices.join(", ") };
    const said = problemWithLink(new Refused({ text: `error.setup.${subject}`, details }));
    assert.doesNotMatch(said, /[a-z]/, subject);
  }
});

test("in every language, bots have names in its script, and keep their characters", (context) => {
  context.after(() => speak("en"));
  for (const code of Object.keys(info.languages)) {
    speak(code);
    for (const character of ROBOTS) {
      const latin = `${character[0].toUpperCase()}${character.slice(1)} 2`;
      const { name } = asShown({ name: latin, picture: "robot" });
      assert.equal(characterOf(name), character);
      assert.equal(/[a-z]/.test(name), !["ar", "ja", "zh"].includes(code), name);
      assert.equal(asShown({ name: latin, picture: "sun" }).name, latin);
    }
    assert.equal(asShown({ name: "Greedy", picture: "robot" }).name, "Greedy");
  }
});

test("the news names a bot in the page's script", async (context) => {
  context.after(() => speak("en"));
  speak("ja");
  const game = { game: "classic", names: ["Robo", "Ann"], starter: 0 };
  const { ann } = await openTable("a new game", game, ["<sharp>", "ann"]);
  assert.match(told(ann.scene.log, ann.scene.speakers), /ロボ/);
});
