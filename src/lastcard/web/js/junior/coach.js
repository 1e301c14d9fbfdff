// Junior's coach: it talks, points, and shows each new card once.

import { COLORS } from "../cards/glyphs.js";
import { parseMove } from "../cards/names.js";
import { t } from "../lib/i18n.js";
import { mayBeSpoken } from "../table/state/secrets.js";
import { countOf } from "./choices.js";
import { beginLesson, lessonWords, picturesEnd, resumeLesson } from "./lessons.js";
import {
  childOf,
  hasOnlyGrownUps,
  helpStep,
  isForGrownUp,
  note,
  noteChild,
  noteWait,
} from "./notes.js";
import { helpForAnyHand, phrasesFor, prompt } from "./script.js";
import { finishSpeaking, isSpeaking, say, stopSpeaking } from "./speaking.js";
import { finishTask, helpMore, missed, noteTap, setTask, takePraise } from "./task.js";

/** @import { Draft } from "../table/state/draft.js" */
/** @import { Scene } from "../table/state/scene.js" */

const PAUSE_MS = { 1: 7000, 2: 11_000, 3: 18_000 };
const BETWEEN_REMINDERS_MS = 15_000;
const FOR_THE_VOICE_MS = 500;
const TO_CALL_MS = 5000;
const TO_SEE_NEW_CARDS_MS = 5000;
const INVITE_EVERY = 3;

/** @param {Draft} draft */
function waitToHelp(draft) {
  const { scene } = draft;
  if (scene.isOutOfSight) return;
  // Other reminders are heard by the room, and a step follows from taps on hidden cards.
  const pause = PAUSE_MS[scene.isViewersTurn ? helpStep(scene) : 1];
  draft.after("coach idle", scene.beckoning ? BETWEEN_REMINDERS_MS : pause);
}

/**
 * @param {Draft} draft
 * @param {string[]} phrases the same whatever any hidden hand holds
 * @param {boolean} [hasLesson]
 */
function sayAndWait(draft, phrases, hasLesson) {
  if (draft.scene.isOutOfSight) return;
  say(draft, phrases, hasLesson);
  waitToHelp(draft);
  // It is no sooner than any step's help, and unlike that help, no tap on a card moves it.
  if (!mayBeSpoken(draft.scene)) draft.after("coach aloud", PAUSE_MS[3]);
}

/**
 * Words that depend on the hand. Where others would hear them, the help is only shown.
 * @param {Draft} draft
 * @param {string[]} phrases
 */
function sayOfTheHand(draft, phrases) {
  if (mayBeSpoken(draft.scene)) sayAndWait(draft, phrases);
  else waitToHelp(draft);
}

/** The reminder for a hidden hand, on a clock of its own. @param {Draft} draft */
function remindAloud(draft) {
  const { scene } = draft;
  if (!scene.isViewersTurn || mayBeSpoken(scene) || isForGrownUp(scene)) return;
  say(draft, helpForAnyHand(scene));
  draft.after("coach aloud", PAUSE_MS[3]);
}

/** @param {Scene} scene */
const isPickingColor = ({ own, legal }) =>
  own.picking.length > 0 || legal.some((move) => move.startsWith("choose"));

/** @param {Scene} scene */
const colorsCounted = (scene) =>
  COLORS.filter((color) => countOf(scene, color) > 0).map((color) =>
    t("voice.held", { color: t(`color.${color}`), count: countOf(scene, color) }),
  );

/** The child is waiting, so say and point at what comes next. @param {Draft} draft */
function remind(draft) {
  const { scene } = draft;
  if (scene.showResult ? hasOnlyGrownUps(scene) : isForGrownUp(scene)) return;
  if (scene.showResult) {
    if (scene.isWatching || scene.seats[scene.state.you.seats[0]].ready) return;
    scene.beckoning = true;
    sayAndWait(draft, [t("voice.again")]);
  } else if (scene.coverFor !== null) {
    scene.beckoning = true;
    sayAndWait(draft, [...prompt(scene), t("voice.uncover")]);
  } else if (isPickingColor(scene)) {
    scene.beckoning = true;
    sayOfTheHand(draft, [...colorsCounted(scene), t("voice.pick")]);
  } else if (scene.isViewersTurn) {
    sayOfTheHand(draft, helpMore(draft));
  }
}

/** @type {import("../table/state/coach.js").Coach} */
export const forSmallChildren = {
  linger({ own, game, viewer }, usual) {
    if (game.caller === viewer) return TO_CALL_MS;
    return own.gained.length > 0 && !game.open_hands ? TO_SEE_NEW_CARDS_MS : 2 * usual;
  },

  // Under the cover, the tablet may still be in the hands of the child who forgot.
  offersCatch: (scene) => scene.viewer !== null && scene.seatFor("catch") !== null,

  explain(draft, question) {
    const { scene } = draft;
    const phrases = missed(draft, "card" in question ? question.card : "draw");
    if (scene.isViewersTurn) return sayOfTheHand(draft, phrases);
    // The bots wait for the voice, so answering every early tap would keep the turn from coming.
    if (isSpeaking(scene) || scene.notes.toldToWaitAt === scene.state.step) return;
    note(draft, { toldToWaitAt: scene.state.step });
    sayOfTheHand(draft, phrases);
  },

  explainCall: (draft, text) => draft.announce(text),
  noteMove: finishTask,
  needsTime: (scene) =>
    scene.isOutOfSight || isSpeaking(scene) || (scene.sending !== null && scene.notes.hasVoice),

  follow(draft, events, turnBegins) {
    const { scene } = draft;
    const praise = takePraise(draft);
    // A page that opens in the middle of a turn can't know what was tapped or shown before.
    if (events.length > 0 || turnBegins) note(draft, { isMidTurn: events.length === 0 });
    const tip = setTask(draft);
    if (events.length === 0 && !turnBegins) {
      if (!scene.isViewersTurn && scene.notes.wait === null) noteWait(draft, "unseen");
      return draft.isSet("coach idle") ? undefined : waitToHelp(draft);
    }
    const isOwn = events.some((event) => event.type === "played" && event.seat === scene.viewer);
    const isQuiet = scene.game.caller === null && !scene.game.result;
    const mayInvite = isOwn && isQuiet && !isForGrownUp(scene);
    const invite = mayInvite && scene.notes.ownPlays % INVITE_EVERY === 0;
    if (isOwn) note(draft, { ownPlays: scene.notes.ownPlays + 1 });
    if (!scene.isViewersTurn) noteWait(draft, scene.isOutOfSight ? "unseen" : "patient");
    const phrases = events.flatMap((event) => phrasesFor(event, scene, invite));
    const isCounting = scene.game.debts.length > 0 && events.some(({ type }) => type === "drew");
    // A shared device says whose turn it is as it changes hands.
    const waits = draft.isSet("handOver") && scene.game.caller !== scene.viewer;
    const goesOn =
      !scene.isViewersTurn &&
      events.some(({ type, seat }) => type === "drew" && seat === scene.game.turn);
    const next = ((isCounting || goesOn) && !turnBegins) || waits ? [] : prompt(scene);
    scene.own.page = 0;
    beginLesson(draft, events);
    // The hand-over would cut a lesson off.
    const lesson = waits ? [] : lessonWords(scene);
    sayAndWait(draft, [...praise, ...phrases, ...lesson, ...next, ...tip], lesson.length > 0);
  },

  prompt(draft) {
    const { scene } = draft;
    const tip = setTask(draft);
    if (scene.isOutOfSight) return;
    resumeLesson(draft);
    const lesson = lessonWords(scene);
    sayAndWait(draft, [...prompt(scene), ...lesson, ...tip], lesson.length > 0);
  },

  pause(draft) {
    stopSpeaking(draft);
    for (const clock of ["idle", "aloud", "lesson"]) draft.cancel(`coach ${clock}`);
    if (!draft.scene.isViewersTurn) noteWait(draft, "unseen");
  },

  askForColor(draft) {
    noteTap(draft, parseMove(draft.scene.own.picking[0]).card ?? "");
    const hasColors = COLORS.some((color) => countOf(draft.scene, color) > 0);
    const advises = hasColors && !isForGrownUp(draft.scene);
    sayOfTheHand(draft, [t("voice.pick"), ...(advises ? [t("voice.most")] : [])]);
  },

  hear(draft, { sort, held, spoken } = {}) {
    if (spoken) return finishSpeaking(draft);
    if (held) return noteTap(draft, held);
    const child = childOf(draft.scene);
    if (!sort || !child) return;
    noteChild(draft, { ...child, byAnimal: !child.byAnimal });
    sayAndWait(draft, [t(child.byAnimal ? "voice.by_color" : "voice.by_animal")]);
  },

  wait(draft) {
    draft.cancel("coach idle");
    if (!draft.scene.isViewersTurn) noteWait(draft, "unseen");
    say(draft, [t("voice.wait")]);
  },

  ring(draft, alarm) {
    if (alarm === "coach lesson") picturesEnd(draft);
    else if (alarm === "coach voice") finishSpeaking(draft);
    // A reminder never cuts the voice off.
    else if (isSpeaking(draft.scene)) draft.after(alarm, FOR_THE_VOICE_MS);
    else if (draft.scene.online) (alarm === "coach aloud" ? remindAloud : remind)(draft);
  },
};
