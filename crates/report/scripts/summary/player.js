// Plays quotes or the whole recording, and keeps what is heard in view.

import { all, isInView, marker, one, scrollToShow } from "../dom.js";
import { clock, isInTranscript, isTimed, moveCursor, places, seekBar } from "./words.js";
import { spanOf, wordAt, words } from "./words.js";

/** Recognizers tend to end a word a little early. */
const TAIL_SECONDS = 0.1;
const audio = one("audio");
export const hasPlayer = audio !== null && isTimed;
export const isPlaying = () => hasPlayer && !audio.paused;

const markPlaying = marker("playing");
const markCurrent = marker("current");
/** The quote that is cued or playing, then those to follow. With none, the recording plays on. */
let queue = [];
let heardWord = null;
let timer;

export const cuedQuote = () => queue[0];
export const isPlayingSummary = () => isPlaying() && queue.length > 1;
const startOf = (quote) => Number(quote.dataset.start ?? places[spanOf(quote)[0]]);
const stopOf = (quote) => Number(quote.dataset.stop) + TAIL_SECONDS;

/** Marks the words of `span`, and the `quote` that they are, if any. */
export function highlight(span, quote) {
  markCurrent([...words.slice(...span), ...(quote ? [quote] : [])]);
}

/** Moves the cursor and the audio to `place`, without starting or stopping it. */
export function cue(place, word) {
  queue = [];
  moveCursor(place, word);
  if (hasPlayer) audio.currentTime = place;
  showState();
}

/** Marks and cues the first of `quotes`. Playing then stops after the last. */
export function cueQuotes(quotes) {
  highlight(spanOf(quotes[0]), quotes[0]);
  cue(startOf(quotes[0]), spanOf(quotes[0])[0]);
  queue = quotes;
  showState();
}

export function play() {
  // Audio that is missing or too short is reported by showTrouble.
  if (hasPlayer && !(seekBar.valueAsNumber > audio.duration)) {
    audio.play().catch(() => {});
  }
}

export const pause = () => audio.pause();
export const toggle = () => (isPlaying() ? pause() : play());
export const isPastEnd = (quote) => hasPlayer && startOf(quote) >= audio.duration;

function finishQuote() {
  const [finished, ...rest] = queue;
  const isWatched = isInView(finished);
  if (rest.length === 0) {
    queue = [];
    return pause();
  }
  cueQuotes(rest);
  if (isWatched && !isInView(rest[0])) scrollToShow(rest[0]);
  play();
}

/** Scrolls with the speech, unless the reader has scrolled away from it or is selecting text. */
function follow(word) {
  const wasWatched = heardWord === null ? isInTranscript() : isInView(heardWord);
  const isFollowed = wasWatched && isInTranscript() && getSelection().isCollapsed;
  if (isFollowed && !isInView(word, innerHeight * 0.15)) scrollToShow(word);
  heardWord = word;
  markPlaying([word]);
}

function tick() {
  if (queue.length > 0 && audio.currentTime >= stopOf(queue[0])) finishQuote();
  if (audio.paused) return;
  const word = wordAt(audio.currentTime);
  const isNewWord = words[word] !== heardWord;
  if (isNewWord) follow(words[word]);
  if (isNewWord || audio.currentTime - seekBar.valueAsNumber > 0.5) {
    moveCursor(audio.currentTime, word);
  }
}

function showState() {
  if (!hasPlayer) return;
  one("#play").setAttribute("aria-label", isPlaying() ? "Pause" : "Play");
  one("#play i").className = isPlaying() ? "icon-pause" : "icon-play";
  for (const button of all(".quote .pause")) {
    Object.assign(button, { className: "play", textContent: "Play" });
  }
  if (isPlaying() && queue.length > 0) {
    Object.assign(one(".play", queue[0]), { className: "pause", textContent: "Pause" });
  }
}

function showTrouble() {
  const { name } = audio.dataset;
  const lastWord = places.reduce((a, b) => Math.max(a, b), 0);
  let trouble = "";
  if (audio.error) {
    trouble = `Cannot play ${name}. It is missing, or this browser cannot read it.`;
  } else if (isTimed && audio.duration < lastWord - 1) {
    const [audioEnd, end] = [clock(audio.duration), clock(lastWord)];
    trouble = `${name} is too short: it ends at ${audioEnd}, and the transcript runs to ${end}.`;
  }
  one("#trouble").hidden = !trouble;
  one("#trouble span").textContent = trouble;
  for (const button of all("#play, #play-summary, #play-here, .quote .play")) {
    const quote = button.closest(".quote");
    button.disabled = audio.error !== null || (quote !== null && isPastEnd(quote));
  }
}

if (audio) {
  audio.controls = !hasPlayer;
  audio.addEventListener("error", showTrouble);
  audio.addEventListener("durationchange", showTrouble);
  if (audio.error || audio.readyState > 0) showTrouble();
  one("#trouble input").addEventListener("change", ({ target: { files: [file] } }) => {
    if (!file) return;
    audio.dataset.name = file.name;
    audio.src = URL.createObjectURL(file);
    if (hasPlayer) audio.currentTime = seekBar.valueAsNumber;
  });
}

if (hasPlayer) {
  audio.addEventListener("play", () => {
    heardWord = null;
    clearInterval(timer);
    // timeupdate comes four times a second, which would let a word slip in after a quote.
    timer = setInterval(tick, 40);
    showState();
  });
  audio.addEventListener("pause", () => {
    if (audio.paused) clearInterval(timer);
    showState();
  });
  audio.addEventListener("ended", () => queue.length > 0 && finishQuote());
  audio.addEventListener("seeking", () => {
    // The system's media keys can also seek, and so leave the quote.
    const [quote, now] = [queue[0], audio.currentTime];
    if (quote && (now < startOf(quote) - 1 || now > stopOf(quote))) queue = [];
    heardWord = null;
  });
  one("#speed").addEventListener("change", ({ target }) => {
    audio.defaultPlaybackRate = audio.playbackRate = Number(target.value);
  });
}
