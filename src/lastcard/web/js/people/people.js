// The people whom this device remembers, and how facts about them are added.

import { info } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { pref, remember } from "../lib/prefs.js";
import { aliasOf, folded, isAlias, peopleIn, union } from "./facts.js";
import { factsOfOldChildren } from "./old-children.js";

/** @import { Fact, Person } from "./facts.js" */
/** @typedef {Omit<Fact, "at">} News */

/** In a seat, in place of an id: somebody of whom nothing is kept. */
export const VISITOR = "visitor";

const NOTHING = Object.freeze({});

/** @type {{stored: unknown[], facts: Fact[], people: Person[]}} */
let known = { stored: [], facts: [], people: [] };
/** What this tab has added. @type {Fact[]} */
let added = [];

/** @param {Fact[]} facts A file may have brought any name or picture. */
const checkedPeopleIn = (facts) =>
  peopleIn(facts).map((person) => ({
    ...person,
    name: [...person.name].slice(0, info.max_name).join(""),
    picture: info.pictures.includes(person.picture) ? person.picture : info.pictures[0],
  }));

function read() {
  const stored = [pref("people", NOTHING), pref("children", NOTHING)];
  if (stored.some((value, place) => value !== known.stored[place])) {
    const facts = union(stored[0], factsOfOldChildren(stored[1]));
    known = { stored, facts, people: checkedPeopleIn(facts) };
  }
  return known;
}

/** @param {Fact[]} facts */
function write(facts) {
  if (remember("people", facts) && pref("children", NOTHING) !== NOTHING)
    remember("children", null);
}

// Two tabs that write in the same instant don't see each other, so the one that lost writes again.
globalThis.addEventListener?.("storage", ({ key, newValue }) => {
  if (key !== null && key !== "lastcard.people") return;
  const { facts, people } = read();
  const gone = people.flatMap(({ ids, isDeleted }) => (isDeleted ? ids : []));
  added = newValue === null ? [] : added.filter(({ about }) => !gone.includes(about));
  const all = union(facts, added);
  if (JSON.stringify(all) !== JSON.stringify(facts)) write(all);
});

/** @param {News[]} news @param {(fact: Fact) => boolean} [stays] */
export function addFacts(news, stays = () => true) {
  if (news.length === 0) return;
  const { facts } = read();
  // Later than all that is known, even if another device's clock is ahead.
  const now = Math.max(Date.now(), (facts.at(-1)?.at ?? 0) + 1);
  const dated = news.map((fact, place) => ({ ...fact, at: now + place }));
  added = union(added.filter(stays), dated);
  write(union(facts.filter(stays), dated));
}

/** @param {Fact[]} facts from elsewhere, with their own times */
export const takeIn = (facts) => write(union(read().facts, facts));

export const newId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");

/** A name such as "Player 2" stands for none. @param {{name: string}} seat */
export const nameOf = ({ name }) => (/^\S+ \d{1,2}$/.test(name.trim()) ? "" : name.trim());

/** With those who were deleted. */
export const everyone = () => read().people;

export const storedPeople = () => everyone().filter(({ isDeleted }) => !isDeleted);

/** @param {{picture: string}[]} people */
export const unownedPictures = (people) =>
  info.pictures.filter((name) => people.every(({ picture }) => picture !== name));

/**
 * Once every picture has its person, they are shared, but for those that stand for a name.
 * @param {Person[]} people
 */
export function picturesToOffer(people) {
  const unowned = unownedPictures(people);
  return unowned.length > 0 ? unowned : unownedPictures(people.filter(({ name }) => !name));
}

/** @param {{name: string, picture: string}} person */
export const labelOf = ({ name, picture }) => name || t(`picture.${picture}`);

/** @template {{ids: string[]}} T @param {T[]} people @param {string | null | undefined} id */
export const withId = (people, id) => people.find(({ ids }) => ids.includes(id ?? ""));

/** @template {{name: string}} T @param {T[]} people @param {string} name */
export const called = (people, name) =>
  folded(name) ? people.find((person) => folded(person.name) === folded(name)) : undefined;

/**
 * Who is in a seat of this device's: by their id or, if that is unknown here, by their name.
 * @template {{ids: string[], name: string}} T
 * @param {T[]} people
 * @param {{name: string, picture: string | null, person?: string | null}} seat
 */
export function personAt(people, seat) {
  if (seat.person === VISITOR) return undefined;
  if (seat.person && !seat.name) return withId(people, seat.person);
  return withId(people, seat.person) ?? withId(people, aliasOf(seat)) ?? called(people, seat.name);
}

/** @param {string} about @param {Record<string, unknown>} fields @returns {News[]} */
export const fieldFacts = (about, fields) =>
  Object.entries(fields).map(([kind, value]) => ({ about, kind, value }));

/**
 * Change somebody, or with no `id` make somebody new.
 * @param {string | undefined} id
 * @param {{name?: string, picture?: string, learning?: boolean}} fields
 * @returns {string} their id, as a seat may carry it
 */
export function savePerson(id, fields) {
  const person = withId(everyone(), id);
  const own = person?.id ?? id;
  const about = own && !isAlias(own) ? own : newId();
  const alias = fields.name && aliasOf({ name: fields.name });
  const others = [own !== about && own, alias && !withId(everyone(), alias) && alias];
  addFacts([
    ...others.flatMap((id) => (id ? { about, kind: "same", id } : [])),
    ...fieldFacts(about, fields).filter(({ kind, value }) => value !== person?.fields[kind]),
  ]);
  return about;
}
