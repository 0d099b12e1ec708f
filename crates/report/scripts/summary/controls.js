// What the buttons, links and keys do. Text is never a control, so selecting it does nothing else.

import { isInView, onClick, onKeys, one, reveal, scrollToShow } from "../dom.js";
import { back } from "../history.js";
import { go, note, noteLength } from "./address.js";
import { showStep, shownQuotes, slider } from "./length.js";
import { cue, cueQuotes, cuedQuote, hasPlayer, highlight, isPastEnd } from "./player.js";
import { isPlayingSummary, pause, play, toggle } from "./player.js";
import { searchField } from "./search.js";
import { isInTranscript, lastPlace, seekBar, spanOf, wordAt, words } from "./words.js";

const SKIP_SECONDS = 5;

/** Moves to `place`, and shows it in the transcript. */
function seek(place) {
  const word = wordAt(place);
  if (!words[word]) return;
  if (!isInTranscript()) note(`w${word}`);
  highlight([word, word + 1]);
  cue(place, word);
  reveal(words[word]);
}

/** The arrow keys skip through the audio, except where they already work another control. */
function skip(seconds, { target, shiftKey }) {
  if (!hasPlayer || shiftKey || target.matches("#length, select")) return false;
  const place = Math.min(Math.max(seekBar.valueAsNumber + seconds, 0), lastPlace);
  return isInTranscript() ? seek(place) : cue(place);
}

/** Goes to the next or the previous quote: down the summary, or along the transcript. */
function stepQuote(by) {
  const [quotes, inTranscript] = [shownQuotes(), isInTranscript()];
  const [current, playsOn] = [cuedQuote() ?? one(".quote.current"), isPlayingSummary()];
  if (inTranscript) quotes.sort((a, b) => spanOf(a)[0] - spanOf(b)[0]);
  if (by < 0) quotes.reverse();
  const here = wordAt(seekBar.valueAsNumber);
  const isAhead = (quote) => quote !== current && (spanOf(quote)[0] - here) * by >= 0;
  let next = quotes.includes(current) ? quotes[quotes.indexOf(current) + 1] : undefined;
  if (inTranscript) next = quotes.find(isAhead);
  else if (!quotes.includes(current)) next = quotes.find((it) => isInView(it)) ?? quotes[0];
  if (!next) return;
  go(`${inTranscript ? "w" : "q"}${next.dataset.words}`, { replace: true });
  if (playsOn) playSummary(shownQuotes().indexOf(next));
}

function playSummary(from) {
  const quotes = shownQuotes().slice(from).filter((quote) => !isPastEnd(quote));
  if (quotes.length === 0) return;
  cueQuotes(quotes);
  play();
}

slider?.addEventListener("input", () => {
  showStep(slider.valueAsNumber);
  noteLength();
  if (isPlayingSummary()) cueQuotes([cuedQuote()]);
});
seekBar.addEventListener("input", () => seek(seekBar.valueAsNumber));
onClick("#timeline .track", (track, { clientX }) => {
  const { left, width } = track.getBoundingClientRect();
  const word = wordAt(((clientX - left) / width) * lastPlace);
  go(`w${word}`);
});

onClick("#transcript a.time", (link) => {
  go(link.hash.slice(1), { replace: true });
  play();
});
onClick("#now", (link) => {
  const word = words[link.hash.slice(2)];
  note(link.hash.slice(1), { replace: isInTranscript() });
  if (word) scrollToShow(word);
});
onClick("a.address", (link) => go(link.hash.slice(1), { replace: true }));
onClick('a[href^="#"]', (link) => go(link.hash.slice(1)));

onClick("#previous", () => stepQuote(-1));
onClick("#next", () => stepQuote(1));
onClick("#play", toggle);
onClick("#play-summary", () => playSummary(0));
onClick(".quote .pause", pause);
onClick(".quote .play", (button) => {
  const quote = button.closest(".quote");
  if (cuedQuote() !== quote) cueQuotes([quote]);
  play();
});

// A click on a word only offers to play, since it may be the first of a double or triple click.
const offer = one("#play-here");
if (offer) {
  let offered;
  onClick("#play-here", () => {
    go(`w${offered}`, { replace: true });
    play();
  });
  document.addEventListener("click", ({ target }) => {
    const word = target.closest("#transcript .speech > span");
    offer.hidden = !word || !getSelection().isCollapsed;
    if (offer.hidden) return;
    offered = words.indexOf(word);
    const [at, within] = [word.getClientRects()[0], one("#transcript").getBoundingClientRect()];
    offer.style.top = `${at.top - within.top}px`;
    offer.style.left = `${Math.min(at.left - within.left, within.width - offer.offsetWidth)}px`;
  });
}

onKeys({
  j: () => stepQuote(1),
  k: () => stepQuote(-1),
  p: () => hasPlayer && toggle(),
  " ": ({ target }) => hasPlayer && target === seekBar && toggle(),
  arrowleft: (event) => skip(-SKIP_SECONDS, event),
  arrowright: (event) => skip(SKIP_SECONDS, event),
  "/": () => searchField.focus(),
  escape: back,
});
