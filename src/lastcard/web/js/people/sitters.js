// Who is in each seat that is being filled in. Typing and choosing change nobody's record: that
// happens when they sit down.

import { info } from "../lib/api.js";
import { pref, remember } from "../lib/prefs.js";
import { called, savePerson, storedPeople, unownedPictures, VISITOR, withId } from "./people.js";

/** @import { Person } from "./facts.js" */

/**
 * What has been filled in. With no name, picture or person, it is a visitor.
 * @typedef {object} Sitter
 * @property {string} name
 * @property {string | null} picture one that was chosen
 * @property {string | null} [person]
 * @property {boolean} [isGrownUp] for somebody new at Junior
 */

/** @typedef {{person?: Person, isVisitor: boolean, isLearning: boolean, picture: string}} Occupant */

/** @type {Sitter} */
export const NOBODY = { name: "", picture: null, person: null, isGrownUp: false };

/** @param {Person} person @returns {Sitter} */
export const sitterFor = ({ id, name }) => ({ ...NOBODY, name, person: id });

/** One that nobody here has, and if it can be, nobody remembered. @param {(string | null)[]} taken */
function freePicture(taken) {
  const free = info.pictures.filter((picture) => !taken.includes(picture));
  const unowned = unownedPictures(storedPeople());
  return free.find((picture) => unowned.includes(picture)) ?? free[0] ?? info.pictures[0];
}

/** A name picks a person and never renames one, though it may be the first that they get. @param {Sitter} sitter */
function personFor({ name, picture, person: id }) {
  if (id === VISITOR) return undefined;
  const people = storedPeople();
  const [own, unnamed] = [withId(people, id), people.filter((person) => !person.name)];
  // Typing lets go of the id, so a name that differs was changed in another tab.
  if (own?.name) return own;
  if (name.trim()) return called(people, name) ?? withId(unnamed, id);
  return withId(unnamed, id) ?? unnamed.find((person) => person.picture === picture);
}

/**
 * @param {Sitter[]} sitters
 * @param {string} game
 * @param {{picture: string, person?: string | null}[]} [seated] those at the table already
 * @returns {Occupant[]}
 */
export function occupantsOf(sitters, game, seated = []) {
  const here = seated.map(({ person }) => withId(storedPeople(), person));
  const taken = seated.map(({ picture }) => picture);
  const occupants = sitters.map((sitter) => {
    const found = personFor(sitter);
    // Nobody sits twice, so the second is a namesake.
    const person = here.includes(found) ? undefined : found;
    here.push(person);
    const isBlank = !sitter.name.trim() && !sitter.picture && !sitter.isGrownUp;
    const isVisitor = !person && (Boolean(found) || sitter.person === VISITOR || isBlank);
    const isOwn = !person || person.ids.includes(sitter.person ?? "");
    const wanted = (isOwn && sitter.picture) || person?.picture || "";
    const picture = info.pictures.includes(wanted) && !taken.includes(wanted) ? wanted : "";
    taken.push(picture);
    const isLearning = person?.isLearning ?? (game === "junior" && !sitter.isGrownUp);
    return { person, isVisitor, isLearning, picture };
  });
  for (const occupant of occupants) {
    occupant.picture ||= freePicture(taken);
    taken.push(occupant.picture);
  }
  return occupants;
}

/** @param {Sitter} sitter @param {string} name @returns {Sitter} */
export function withName(sitter, name) {
  const isLeft = withId(storedPeople(), sitter.person)?.name;
  return { ...sitter, name, person: isLeft ? null : sitter.person };
}

/**
 * A person with a name changes their picture. For one who goes by it, another is somebody else.
 * @param {Sitter} sitter
 * @param {Occupant} occupant
 * @param {string} picture
 * @returns {Sitter}
 */
export function withPicture(sitter, { person }, picture) {
  if (!person) return { ...sitter, picture };
  return { ...sitter, picture, person: sitter.name.trim() ? person.id : null };
}

/**
 * The sitter as things are now, since people may have been renamed, merged or deleted.
 * @param {Sitter} sitter
 * @returns {Sitter}
 */
export function refreshed(sitter) {
  const people = storedPeople();
  if (sitter.person) {
    const person = withId(people, sitter.person);
    if (!person) return NOBODY;
    return { ...NOBODY, ...sitter, name: person.name || sitter.name, person: person.id };
  }
  const person = personFor(sitter);
  if (person) return sitterFor(person);
  // The first release gave every seat a picture, whoever had it.
  const isOwned = !sitter.name.trim() && people.some(({ picture }) => picture === sitter.picture);
  return isOwned ? NOBODY : { ...NOBODY, ...sitter };
}

/** Whoever usually holds this device, if anyone has yet. */
export function myself() {
  const { name, picture, person } = pref("me", NOBODY);
  const me = refreshed({ name, picture: name ? picture : null, person });
  return me.name || me.person ? me : undefined;
}

/** The child who played last. */
export function latestChild() {
  const children = storedPeople().filter(({ isLearning }) => isLearning);
  const child = children.sort((a, b) => a.at - b.at).at(-1);
  return child && sitterFor(child);
}

/** Somebody to be remembered by a picture, so that a first game needs no typing. */
export const somebodyNew = () => ({ ...NOBODY, picture: freePicture([]) });

/**
 * Remember whoever is new, and what was changed.
 * @param {Sitter} sitter
 * @param {Occupant} occupant
 * @returns {{name: string, picture: string, person: string}} as a table takes it, with any name
 */
export function sitDown(sitter, { person, isVisitor, isLearning, picture }) {
  const name = person?.name || sitter.name.trim();
  if (isVisitor) return { name, picture, person: VISITOR };
  // A picture that is only lent, because theirs is taken here, doesn't become theirs.
  const own = !person || sitter.picture === picture ? picture : person.picture;
  const fields = { ...(name && { name }), picture: own, ...(isLearning && { learning: true }) };
  return { name, picture, person: savePerson(person?.id, fields) };
}

/** @param {{name: string, picture: string, person: string}} seat the first that this device fills */
export function noteMyself({ name, person }) {
  if (person !== VISITOR) remember("me", { name, picture: null, bot: null, person });
}
