// All that is kept about people is a set of facts, each with an id of its own. Two sets merge by
// union, so it doesn't matter in what order tabs and files bring them. Nothing here touches storage.

/**
 * Of two facts with the same `about`, `kind` and `id`, the later stands.
 * @typedef {object} Fact
 * @property {string} about one of a person's ids
 * @property {string} kind `turn`; `same`, whose `id` is another of theirs; `deleted`; or a field
 * @property {string} [id]
 * @property {number} at
 * @property {any} [value]
 */

/**
 * @typedef {object} Person
 * @property {string} id
 * @property {string[]} ids with those of whoever was merged in, and the names that they have had
 * @property {string} name blank if they go by their picture
 * @property {string} picture
 * @property {string[]} pictures one for each id that had one, oldest first
 * @property {boolean} isLearning whether they are a child, whom Junior teaches
 * @property {boolean} isDeleted
 * @property {number} at the time of their latest fact
 * @property {Record<string, any>} fields
 * @property {any[]} turns oldest first, each with its `id`
 */

export const KEPT_TURNS = 150;

/** @param {string} name */
export const folded = (name) => name.trim().replace(/\s+/g, " ").normalize().toLowerCase();

/**
 * The id of somebody who has come with none. A person has it too, which joins them to their older
 * games, and to themselves on another device.
 * @param {{name: string, picture?: string | null}} who
 */
export const aliasOf = ({ name, picture }) =>
  name ? `name:${folded(name)}` : `picture:${picture}`;

/** @param {string} id */
export const isAlias = (id) => !/^[\w-]{1,64}$/.test(id);

/** @param {any} fact @returns {fact is Fact} */
const isFact = (fact) =>
  [fact?.about, fact?.kind, fact?.id ?? ""].every((part) => typeof part === "string") &&
  Math.abs(fact.at) < 2 ** 50 &&
  typeof fact.at === "number" &&
  (Boolean(fact.id) || !["same", "turn"].includes(fact.kind));

/** @param {Fact} fact */
const idOf = ({ about, kind, id = "" }) => `${about}\n${kind}\n${id}`;

/** @param {string} a @param {string} b */
const compare = (a, b) => Number(a > b) - Number(a < b);

/** @param {Fact} a @param {Fact} b */
const byTime = (a, b) =>
  a.at - b.at ||
  compare(idOf(a), idOf(b)) ||
  compare(JSON.stringify([a.value]), JSON.stringify([b.value]));

/**
 * Oldest first, with each id's latest turns only. What is no fact is passed over.
 * @param {unknown[]} sets
 * @returns {Fact[]}
 */
export function union(...sets) {
  const all = sets.filter(Array.isArray).flat().filter(isFact).sort(byTime);
  const seen = new Set();
  /** @type {Map<string, number>} */
  const turns = new Map();
  /** @param {Fact} fact */
  const stands = (fact) => {
    if (seen.has(idOf(fact))) return false;
    seen.add(idOf(fact));
    if (fact.kind !== "turn") return true;
    const count = (turns.get(fact.about) ?? 0) + 1;
    turns.set(fact.about, count);
    return count <= KEPT_TURNS;
  };
  return all.reverse().filter(stands).reverse();
}

/** @param {string[]} ids @param {Fact[]} facts @returns {Person} */
function personOf(ids, facts) {
  /** @param {string} kind */
  const all = (kind) => facts.filter((fact) => fact.kind === kind);
  const named = facts.filter(({ kind, id }) => !id && kind !== "deleted");
  const fields = Object.fromEntries(named.map(({ kind, value }) => [kind, value]));
  const turns = new Map(all("turn").map(({ id, value }) => [id, { ...value, id }]));
  const [deletions, { at }] = [all("deleted"), facts[facts.length - 1]];
  return {
    id: ids.find((id) => !isAlias(id)) ?? ids[0],
    ids,
    name: typeof fields.name === "string" ? fields.name : "",
    picture: fields.picture,
    pictures: all("picture").map(({ value }) => value),
    isLearning: fields.learning === true,
    // A deletion gives way to whatever it didn't know of: a later fact, or another id.
    isDeleted: deletions.length === ids.length && deletions.at(-1)?.at === at,
    at,
    fields,
    turns: [...turns.values()].slice(-KEPT_TURNS),
  };
}

/** @param {Fact[]} facts as `union` gives them @returns {Person[]} */
export function peopleIn(facts) {
  /** @type {Map<string, string>} */
  const parents = new Map();
  /** @param {string} id */
  function rootOf(id) {
    for (let above = parents.get(id); above !== undefined; above = parents.get(id)) {
      parents.set(id, parents.get(above) ?? above);
      id = above;
    }
    return id;
  }
  for (const { about, id = "" } of facts.filter(({ kind }) => kind === "same")) {
    if (rootOf(about) !== rootOf(id)) parents.set(rootOf(about), rootOf(id));
  }
  /** @type {Map<string, Fact[]>} */
  const groups = new Map();
  for (const fact of facts) {
    groups.get(rootOf(fact.about))?.push(fact) ?? groups.set(rootOf(fact.about), [fact]);
  }
  return [...groups.values()].map((own) => {
    const ids = own.flatMap(({ about, kind, id = "" }) => (kind === "same" ? [about, id] : about));
    return personOf([...new Set(ids)].sort(), own);
  });
}
