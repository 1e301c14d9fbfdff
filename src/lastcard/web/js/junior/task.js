// The task in a turn: find a card that matches, or see that none does. Help comes a little at a
// time, and how it went is noted for the child.

import { parseMove } from "../cards/names.js";
import { t } from "../lib/i18n.js";
import { mayBeSpoken } from "../table/state/secrets.js";
import { choiceInWords, isBlock, seatToBlock } from "./choices.js";
import { afterTurn, cardsThatFit, stepOf, wasFound } from "./evidence.js";
import { childOf, helpStep, isForGrownUp, note, noteChild, noteWait } from "./notes.js";
import { help, whatIsWanted, whyNot } from "./script.js";

/** @import { Draft } from "../table/state/draft.js" */
/** @import { Scene } from "../table/state/scene.js" */

/**
 * @typedef {object} Task
 * @property {string} position what it is about, so that a state which changes nothing keeps it
 * @property {string | null} first the first tap, or "" if help came before one
 * @property {number} misses
 * @property {0 | 1 | 2} aid nothing; what to look for is lit; the answer is pointed at
 * @property {number} step of help, when it was set
 * @property {boolean} isFair whether all of it is known, and it has had no tip
 * @property {number} [countedAt] the table's step at which a move for it was last sent
 * @property {boolean} isDone
 * @property {string} praise to be said when the move has been made
 */

const PRAISES = 5;
const PRAISE_ON_MY_OWN_EVERY = 3;
const TIP_EVERY = 2;

/** @param {Scene} scene @returns {Task | null} */
export const taskOf = (scene) =>
  scene.isViewersTurn && scene.own.notes?.isDone === false ? scene.own.notes : null;

/** @param {Draft} draft @param {Partial<Task>} changes */
function change({ scene }, changes) {
  scene.own.notes = { ...scene.own.notes, ...changes };
}

/** @param {Scene} scene */
export const showsWhatFits = (scene) =>
  helpStep(scene) === 1 || scene.beckoning || scene.game.debts.length > 0;

/** Set the task if a new one is due. @param {Draft} draft @returns {string[]} what to add to the prompt */
export function setTask(draft) {
  const { scene } = draft;
  const { game, hand } = scene;
  const isPlain = game.color && !game.drawing && game.debts.length === 0 && !hand?.fresh.length;
  if (!hand || !scene.isViewersTurn || !isPlain) {
    if (scene.own.notes) change(draft, { isDone: true });
    return [];
  }
  const position = `${game.top} ${game.color} ${hand.cards}`;
  if (taskOf(scene)?.position === position) return [];
  const mayTip = scene.settings.options.level === "advanced" && mayBeSpoken(scene);
  const choice = mayTip && !isForGrownUp(scene) ? choiceInWords(scene) : "";
  const hadTip = choice !== "" && scene.notes.choices % (TIP_EVERY * helpStep(scene)) === 0;
  if (choice) note(draft, { choices: scene.notes.choices + 1 });
  const [step, isFair] = [helpStep(scene), !hadTip && !scene.notes.isMidTurn];
  change(draft, { position, step, isFair, isDone: false });
  change(draft, { first: null, misses: 0, aid: 0, praise: "" });
  return hadTip ? [choice] : [];
}

/** Give the next bit of help. @param {Draft} draft @returns {string[]} */
export function helpMore(draft) {
  const { scene } = draft;
  const task = taskOf(scene);
  const isLast = !task || task.aid > 0 || helpStep(scene) === 1;
  if (task) change(draft, { aid: isLast ? 2 : 1, first: task.first ?? "" });
  if (!isLast) return whatIsWanted(scene, helpStep(scene) === 3);
  scene.beckoning = scene.isViewersTurn;
  scene.own.page = 0;
  return help(scene);
}

/**
 * Any tap counts, even one that makes no move.
 * @param {Draft} draft
 * @param {string} tapped a card, or "draw"
 */
export function noteTap(draft, tapped) {
  const { scene } = draft;
  const task = taskOf(scene);
  if (task) change(draft, { first: task.first ?? tapped });
  if (!scene.isViewersTurn && scene.game.turn !== null) noteWait(draft, "tapped");
}

/**
 * @param {Draft} draft
 * @param {string} tapped a card, or "draw"
 * @returns {string[]}
 */
export function missed(draft, tapped) {
  const { scene } = draft;
  const task = taskOf(scene);
  noteTap(draft, tapped);
  if (isForGrownUp(scene)) return task ? [whyNot(tapped, true)] : [];
  if (task) change(draft, { misses: task.misses + 1 });
  if (!task || helpStep(scene) === 1) return helpMore(draft);
  const isBrief = helpStep(scene) === 3;
  // Where the voice can't say what is wanted, the top card shows it at once.
  const isFirst = task.misses === 0 && task.aid === 0 && mayBeSpoken(scene);
  return [whyNot(tapped, isBrief), ...(isFirst ? whatIsWanted(scene, isBrief) : helpMore(draft))];
}

/**
 * @param {Draft} draft
 * @param {string} move
 */
export function finishTask(draft, move) {
  const { scene } = draft;
  const [task, child, step] = [taskOf(scene), childOf(scene), helpStep(scene)];
  if (!task || !child || !scene.hand) return;
  const { card, color } = parseMove(move);
  // Keys lead the focus to a card that fits, and a parent may have changed the step meanwhile.
  const isFair = task.isFair && !scene.byKeys && task.step === step;
  const { wait } = scene.notes;
  // On a shared screen a child's cards aren't there to be left alone.
  const isWaitKnown = !scene.isShared && wait !== null && wait !== "unseen";
  const hadChoice = seatToBlock(scene) !== null && task.aid < 2;
  const turn = {
    level: String(scene.settings.options.level),
    shown: step === 1 || !isFair,
    top: scene.game.top,
    color: scene.game.color ?? "",
    hand: scene.hand.cards,
    fits: cardsThatFit(scene),
    first: task.first ?? card ?? "draw",
    waited: isWaitKnown ? wait === "patient" : undefined,
    picked: color && !scene.beckoning ? color : undefined,
    blocked: hadChoice ? card !== null && isBlock(card) : undefined,
  };
  const { finds } = scene.notes;
  const isFind = task.aid < 2 && wasFound({ ...turn, first: card ?? "draw" });
  const key = card
    ? `voice.praise.${(finds % PRAISES) + 1}`
    : `voice.praise.none.${(finds % 2) + 1}`;
  const isPraised = isFind && (step === 2 || (step === 3 && finds % PRAISE_ON_MY_OWN_EVERY === 0));
  change(draft, { isDone: true, praise: isPraised && mayBeSpoken(scene) ? t(key) : "" });
  note(draft, { finds: finds + Number(isFind), wait: null });
  // A move that was lost on its way is made again, but it is the same turn.
  if (task.countedAt === scene.state.step) return;
  change(draft, { countedAt: scene.state.step });
  noteChild(draft, afterTurn(child, turn, isFair && step === stepOf(child)));
}

/** The praise that is waiting to be said. @param {Draft} draft */
export function takePraise(draft) {
  const praise = draft.scene.own.notes?.praise;
  if (praise) change(draft, { praise: "" });
  return praise ? [praise] : [];
}
