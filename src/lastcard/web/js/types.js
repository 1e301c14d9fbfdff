// The types that the page's parts share. The messages' own come from schema.js.

/** @typedef {import("./schema.js").Settings} Settings */
/** @typedef {import("./schema.js").Seat} Seat */
/** @typedef {import("./schema.js").Guest} Guest */
/** @typedef {import("./schema.js").Player} Player */
/** @typedef {import("./schema.js").Result} Result */
/** @typedef {import("./schema.js").Game} Game */
/** @typedef {import("./schema.js").Hand} Hand */
/** @typedef {import("./schema.js").State} State */
/** @typedef {import("./schema.js").Refusal} Refusal */
/** @typedef {import("./schema.js").Hint} Hint */
/** @typedef {import("./schema.js").Reaction} Reaction */
/** @typedef {import("./schema.js").Incoming} Incoming */
/** @typedef {import("./schema.js").Outgoing} Outgoing */

/** @typedef {State["events"][number]} GameEvent */
/** @typedef {State & {game: Game & {id: string}}} Playing */
/** @typedef {(message: Outgoing) => void} Send */

/**
 * @typedef {object} GameInfo
 * @property {number} max_seats
 * @property {boolean} launcher
 * @property {string} default_bot
 * @property {Record<string, string>} rules
 * @property {Record<string, Settings["options"]>} ways
 * @property {number} hand_size
 * @property {Record<string, number> | null} deck the copies by symbol, if they may be changed
 */

/**
 * @typedef {object} Info
 * @property {Record<string, GameInfo>} games
 * @property {Record<string, import("./schema.js").Face>} faces
 * @property {number[]} hand_sizes the least and the most
 * @property {number} most_in_a_deck
 * @property {string[]} levels
 * @property {string[]} animals
 * @property {string[]} bots
 * @property {string[]} own_bots those of `bots` that the server's command line added
 * @property {string[]} pictures
 * @property {string[]} reactions
 * @property {Record<string, string>} languages
 * @property {number} max_name
 * @property {number} max_record in bytes
 * @property {string[]} addresses
 * @property {boolean} [remembered] whether a server is shared at every start
 */

/**
 * @typedef {object} ListedGame
 * @property {string} id
 * @property {string} code
 * @property {string} game
 * @property {Settings["options"]} options
 * @property {Player[]} players
 * @property {number[]} winners
 * @property {number} started
 * @property {number | null} finished
 * @property {boolean} [damaged]
 * @property {boolean} [taken_up]
 * @property {import("./schema.js").Progress} [progress]
 */

/** @typedef {Pick<ListedGame, "code" | "game" | "options" | "players"> & {note?: string, changed?: number}} ListedLobby */

/** @typedef {import("./people/sitters.js").Sitter & {bot: string | null}} NewSeat */

/** What the router shows: it can be drawn again, in another language, and taken away. */
/** @typedef {{draw: () => void, close?: () => void}} Page */

export {};
