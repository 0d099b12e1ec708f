// The transcript's words, and the cursor that stands on one of them.

import { all, one } from "../dom.js";

export const words = all("#transcript .speech > span");
/** Where each word begins: in seconds or, in a transcript without times, in words. */
export const places = JSON.parse(one("#places").textContent);
export const seekBar = one("#seek");
export const isTimed = "timed" in seekBar.dataset;
export const lastPlace = Number(seekBar.max);

/** The first word of "12-20" and the one after its last. "12" is one word. */
export function parseSpan(text) {
  const [first, end = first + 1] = text.split("-").map(Number);
  return [first, end];
}

export const spanOf = (quote) => parseSpan(quote.dataset.words);
export const percentAt = (place) => (100 * place) / lastPlace;

/** The word that began last by `place`. Speakers overlap, so the places are not sorted. */
export function wordAt(place) {
  let best = -1;
  places.forEach((start, word) => {
    // Places are rounded, and so is the time that a player was set to.
    if (start <= place + 0.02 && (best < 0 || start > places[best])) best = word;
  });
  return Math.max(best, 0);
}

export function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}

/** Whether the transcript, not the summary, fills the screen. */
export const isInTranscript = () =>
  one("#transcript").getBoundingClientRect().top < innerHeight * 0.6;

/** Shows `place` on the timeline and the seek bar, with the name of who speaks `word`. */
export function moveCursor(place, word = wordAt(place)) {
  const label = isTimed
    ? `${clock(place)} / ${clock(lastPlace)}`
    : `Word ${(word + 1).toLocaleString("en")} of ${words.length.toLocaleString("en")}`;
  seekBar.value = place;
  seekBar.setAttribute("aria-valuetext", label);
  one("#timeline").style.setProperty("--cursor", `${percentAt(place)}%`);
  const speaker = words[word]?.closest(".row").querySelector(".speaker");
  const { className = "speaker", textContent = "" } = speaker ?? {};
  Object.assign(one("#now .speaker"), { className, textContent });
  one("#now .time").textContent = label;
  one("#now").setAttribute("href", `#w${word}`);
}
