// What an address leads to: #q12-20 is a quote, #w12 or #w12-20 words of the transcript, and any
// other name a section. "&length=25" follows if the slider was moved.

import { reveal, revealSection } from "../dom.js";
import { remember, watchAddress } from "../history.js";
import { lengthName, showLength, showStepWith, shownQuote } from "./length.js";
import { cue, cueQuotes, highlight, isPlaying } from "./player.js";
import { moveCursor, parseSpan, places, words } from "./words.js";

const withLength = (target) => (lengthName() ? `${target}&length=${lengthName()}` : target);
const currentTarget = () => location.hash.slice(1).split("&")[0];

/** Marks and cues `target`, and gives the element that shows it, if it is a quote or words. */
function select(target) {
  const [, kind, span] = /^([qw])(\d+(?:-\d+)?)$/.exec(target) ?? [];
  if (!kind) return null;
  const [first, end] = parseSpan(span);
  const quote = shownQuote(span);
  if (quote) {
    cueQuotes([quote]);
  } else if (words[first]) {
    highlight([first, end]);
    cue(places[first], first);
  }
  return kind === "q" && quote ? quote : words[first];
}

function show(target) {
  const [element, section] = [select(target), document.getElementById(target)];
  if (element) reveal(element);
  else if (section) revealSection(section);
}

/** Shows `target`. Back then returns to where the reader was, unless it is to `replace` that. */
export function go(target, { replace = false } = {}) {
  remember(withLength(target), { replace });
  show(target);
}

/** Puts `target` in the address without showing it. */
export const note = (target, options) => remember(withLength(target), options);

/** Keeps the slider's new length in the address. A quote that it hid is dropped from it. */
export function noteLength() {
  const target = currentTarget();
  const isHidden = /^q\d+-\d+$/.test(target) && !shownQuote(target.slice(1));
  note(isHidden ? "" : target, { replace: true });
}

moveCursor(0);
watchAddress((hash, isReturn) => {
  const target = currentTarget();
  showLength(new URLSearchParams(hash).get("length"));
  if (/^q\d+-\d+$/.test(target)) showStepWith(target.slice(1));
  if (!isReturn) show(target);
  else if (!isPlaying()) select(target);
});
