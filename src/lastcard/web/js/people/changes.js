// Merging, deleting and loading people, which no game needs.

import { union } from "./facts.js";
import { factsOfOldChildren } from "./old-children.js";
import {
  addFacts,
  everyone,
  fieldFacts,
  storedPeople,
  takeIn,
  unownedPictures,
  withId,
} from "./people.js";

/** @import { Person } from "./facts.js" */

/**
 * The one who stays keeps their name and picture, and the help is that of the longer record.
 * @param {string} id
 * @param {string} intoId
 */
export function mergePeople(id, intoId) {
  const [one, into] = [withId(everyone(), id), withId(storedPeople(), intoId)];
  if (!into || one === into) return;
  const { fields } = one && one.turns.length > into.turns.length ? one : into;
  const { name, picture, isLearning: learning } = into;
  addFacts([
    { about: into.id, kind: "same", id },
    ...fieldFacts(into.id, { ...fields, name, picture, learning }),
  ]);
}

/** Only their ids stay, so that their games and an older file don't bring them back. @param {string} id */
export function deletePerson(id) {
  const ids = withId(everyone(), id)?.ids ?? [id];
  addFacts(
    ids.map((about) => ({ about, kind: "deleted" })),
    ({ about, kind }) => kind === "same" || !ids.includes(about),
  );
}

/** @param {Person} person deleted, but with facts that a file has brought */
export const restorePerson = ({ id, picture }) => addFacts(fieldFacts(id, { picture }));

/**
 * Add what a file has. It removes nothing: somebody who was deleted on either device is only hidden.
 * @param {{people?: unknown, children?: unknown}} saved
 * @returns {{person: Person, isNew: boolean, turns: number}[]} whom it changed, or had though deleted
 */
export function loadPeople({ people, children }) {
  const [before, brought] = [everyone(), union(people, factsOfOldChildren(children))];
  if (brought.length === 0) return [];
  takeIn(brought);
  const inFile = new Set(brought.map(({ about }) => about));
  return everyone().flatMap((person) => {
    const were = before.filter(({ ids }) => person.ids.includes(ids[0]));
    const had = new Set(were.flatMap(({ turns }) => turns.map(({ id }) => id)));
    const turns = person.turns.filter(({ id }) => !had.has(id)).length;
    const isNew = were.every(({ isDeleted }) => isDeleted);
    const isChanged =
      were.length > 1 || JSON.stringify(were[0]?.fields) !== JSON.stringify(person.fields);
    const isTold = person.isDeleted
      ? person.fields.picture && person.ids.some((id) => inFile.has(id))
      : isNew || turns > 0 || isChanged;
    return isTold ? { person, isNew, turns } : [];
  });
}

/**
 * A child who can't read knows themselves by their picture, and a file may bring somebody who has it
 * too. Whoever had another on either device gets that back, and otherwise the newcomer gives way.
 * @param {Person[]} before this device's people before the load
 * @returns {Person[]} those who were given another
 */
export function separatePictures(before) {
  /** @param {Person} person */
  const isNewToIt = ({ ids, picture }) =>
    !before.some((old) => ids.includes(old.id) && old.picture === picture);
  /** @type {Person[]} */
  const changed = [];
  for (const shared of new Set(
    storedPeople()
      .filter(isNewToIt)
      .map(({ picture }) => picture),
  )) {
    const sharers = storedPeople().filter(({ picture }) => picture === shared);
    /** @param {Person} person */
    const former = ({ pictures }) =>
      unownedPictures(storedPeople()).find((name) => pictures.includes(name));
    /** @param {Person} person */
    const readiness = (person) => (former(person) ? 2 : Number(isNewToIt(person)));
    // Somebody with no name goes by their picture, and so keeps it.
    const named = sharers.filter(({ name }) => name).sort((a, b) => readiness(b) - readiness(a));
    for (const person of named.slice(0, sharers.length - 1)) {
      const picture = former(person) ?? unownedPictures(storedPeople())[0];
      if (!picture) break;
      addFacts(fieldFacts(person.id, { picture }));
      changed.push({ ...person, picture });
    }
  }
  return changed;
}
