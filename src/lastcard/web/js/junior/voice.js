// Speech, with this device's own voices only. Whatever is said cuts off what was being said.

import { language } from "../lib/i18n.js";
import { pref } from "../lib/prefs.js";
import { isMuted } from "../lib/sound.js";

let allowed = false;
/** What would have been said before the first tap. @type {string[]} */
let withheld = [];

/** @returns {SpeechSynthesis | undefined} */
const speech = () => window.speechSynthesis;

export function allowSpeechOnFirstTouch() {
  // Asking is what makes some browsers start to load their voices.
  speech()?.getVoices();
  const allow = () => {
    allowed = true;
    if (withheld.length > 0) say(withheld.splice(0));
  };
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, allow, true);
}

function ownVoice() {
  /** @param {SpeechSynthesisVoice} voice */
  const tagOf = (voice) => voice.lang.replace("_", "-");
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    2 * Number(navigator.languages.includes(tagOf(voice))) + Number(voice.default);
  return speech()
    ?.getVoices()
    .filter((voice) => voice.localService && tagOf(voice).split("-")[0] === language())
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** @param {string[]} phrases */
export function say(phrases) {
  if (phrases.length === 0 || isMuted() || !pref("voice", true)) return;
  if (!allowed) {
    withheld = phrases;
    return;
  }
  const voice = ownVoice();
  if (!voice) return;
  hush();
  const utterance = new SpeechSynthesisUtterance(phrases.join(" "));
  speech()?.speak(Object.assign(utterance, { voice, lang: voice.lang, pitch: 1.15 }));
}

export function hush() {
  withheld = [];
  speech()?.cancel();
}
