// Finds words and phrases in the transcript, whatever their case, accents or punctuation.

import { all, marker, onClick, one, reveal } from "../dom.js";
import { note } from "./address.js";
import { cue, highlight, isPlaying } from "./player.js";
import { isInTranscript, percentAt, places, words } from "./words.js";

export const searchField = one("#search input");
const markMatches = marker("match");
/** A match begins where a word does, except in scripts that put no spaces between words. */
const WORD_START = "(?<![\\p{sc=Latin}\\p{sc=Greek}\\p{sc=Cyrillic}\\d])";
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

const fold = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]|(?<=\d),(?=\d{3})/g, "")
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ");

/** The folded transcript, and the word that each of its characters is from. Built on first use. */
let index;
function buildIndex() {
  const [parts, owners] = [[], []];
  words.forEach((word, at) => {
    // The first node is the word itself, without its other reading.
    const text = fold(word.firstChild?.textContent ?? "").trim();
    const part = text && (/\s$/.test(word.textContent) || !word.nextSibling) ? `${text} ` : text;
    parts.push(part);
    for (let unit = 0; unit < part.length; unit++) owners.push(at);
  });
  return { text: parts.join(""), owners };
}

/** The span of words of each match. */
function find(query) {
  if (!query) return [];
  const { text, owners } = (index ??= buildIndex());
  // Folding leaves nothing that a regular expression would read as syntax.
  const pattern = (UNSPACED.test(query) ? "" : WORD_START) + query;
  const found = [...text.matchAll(new RegExp(pattern, "gu"))];
  return found.map(({ index: at }) => [owners[at], owners[at + query.length - 1] + 1]);
}

let matches = [];
let shownMatch = -1;

function showCount() {
  const count = matches.length.toLocaleString("en");
  const total = matches.length === 1 ? "1 match" : `${count} matches`;
  one("#search output").value = shownMatch < 0 ? total : `${shownMatch + 1} of ${count}`;
}

function search() {
  // A space after the query asks for a whole word.
  matches = find(fold(searchField.value).trimStart());
  shownMatch = -1;
  markMatches(matches.flatMap((span) => words.slice(...span)));
  const ticks = new Set(matches.map(([first]) => `M${percentAt(places[first]).toFixed(1)} 0v1`));
  for (const path of all(".matches path")) path.setAttribute("d", [...ticks].join(""));
  one("#matches-lane").hidden = matches.length === 0;
  showCount();
}

function stepMatch(by) {
  if (matches.length === 0) return;
  shownMatch = (Math.max(shownMatch, by < 0 ? 0 : -1) + by + matches.length) % matches.length;
  const [first, end] = matches[shownMatch];
  note(`w${first}-${end}`, { replace: isInTranscript() });
  highlight([first, end]);
  if (!isPlaying()) cue(places[first], first);
  reveal(words[first]);
  showCount();
}

searchField.addEventListener("input", search);
searchField.addEventListener("keydown", ({ key, shiftKey, isComposing }) => {
  if (key === "Enter" && !isComposing) stepMatch(shiftKey ? -1 : 1);
  if (key === "Escape" && !searchField.value) searchField.blur();
});
onClick("#previous-match", () => stepMatch(-1));
onClick("#next-match", () => stepMatch(1));
