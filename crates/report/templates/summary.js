const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

// For each word: its place along the timeline in percent and, with audio, its start in seconds.
const { places, starts } = JSON.parse(one("#words").textContent);
const words = all("#transcript .speech > span");
const slider = one("#length");
const audio = one("audio");

/** The words that an element's data-first and data-end name. */
function spanOf({ dataset }) {
  return [Number(dataset.first), Number(dataset.end ?? Number(dataset.first) + 1)];
}

/** A function that gives a class to some words, and takes it from those that had it. */
function marker(name) {
  let marked = all(`.${name}`);
  return (spans) => {
    for (const word of marked) word.classList.remove(name);
    marked = spans.flatMap((span) => words.slice(...span));
    for (const word of marked) word.classList.add(name);
  };
}

const markKept = marker("kept");
const markCurrent = marker("current");
const markPlaying = marker("playing");
const shownQuotes = () => all("#quotes .quote:not([hidden])");

function showLength() {
  for (const element of all("[data-steps]")) {
    element.toggleAttribute("hidden", !element.dataset.steps.split(" ").includes(slider.value));
  }
  slider.setAttribute("aria-valuetext", one("#budget > :not([hidden])").textContent);
  markKept(shownQuotes().map(spanOf));
}

function moveCursor(word) {
  for (const track of all(".track")) track.style.setProperty("--cursor", `${places[word]}%`);
}

let current = -1;
let cameFrom = null;

/** Shows some words in the transcript, and plays from the first. */
function visit([first, end], { scroll }) {
  const word = words[first];
  if (!word) return;
  current = first;
  markCurrent([[first, end]]);
  moveCursor(first);
  if (scroll) {
    word.tabIndex = -1;
    word.focus({ preventScroll: true });
    word.scrollIntoView({ block: "start" });
  }
  if (audio && starts[first] !== null) {
    audio.currentTime = starts[first];
    // A file that cannot be played is reported by its error event.
    audio.play().catch(() => {});
  }
}

function visitQuote(quote) {
  if (!quote) return;
  cameFrom = quote;
  visit(spanOf(quote), { scroll: true });
}

const next = () => visitQuote(shownQuotes().find((quote) => spanOf(quote)[0] > current));
const previous = () => visitQuote(shownQuotes().findLast((quote) => spanOf(quote)[0] < current));

function back() {
  const quote = cameFrom?.hidden === false ? cameFrom : null;
  (quote?.querySelector("a") ?? slider).focus({ preventScroll: true });
  (quote ?? slider).scrollIntoView({ block: "center" });
}

/** The word with the greatest of `values` up to `limit`. Speakers overlap, so they are unsorted. */
function wordAt(values, limit) {
  let best = -1;
  values.forEach((value, word) => {
    if (value !== null && value <= limit && (best < 0 || value > values[best])) best = word;
  });
  return Math.max(best, 0);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  // The end of a drag that selects text, to copy it.
  if (target.closest(".speech") && !getSelection().isCollapsed) return;
  const [quote, link, track] = [".quote", "[data-first]", ".track"].map((s) => target.closest(s));
  if (quote) {
    visitQuote(quote);
  } else if (link) {
    visit(spanOf(link), { scroll: !link.closest("#transcript") });
  } else if (track) {
    const { left, width } = track.getBoundingClientRect();
    const word = wordAt(places, (100 * (event.clientX - left)) / width);
    visit([word, word + 1], { scroll: true });
  } else if (audio && target.closest("#transcript .speech > span")) {
    const word = words.indexOf(target.closest("span"));
    visit([word, word + 1], { scroll: false });
  } else {
    return;
  }
  event.preventDefault();
});

const keys = new Map(Object.entries({ j: next, k: previous, Escape: back }));
if (audio) keys.set("p", () => (audio.paused ? audio.play() : audio.pause()));
document.addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey && !event.altKey) keys.get(event.key)?.();
});

slider.addEventListener("input", showLength);
one("#back").addEventListener("click", back);
one("#previous").addEventListener("click", previous);
one("#next").addEventListener("click", next);

if (audio) {
  audio.addEventListener("timeupdate", () => {
    // A player rounds the time that it was set to.
    const word = wordAt(starts, audio.currentTime + 0.01);
    markPlaying([[word, word + 1]]);
    moveCursor(word);
  });
  const showUnplayable = () => {
    audio.hidden = true;
    one("#unplayable").hidden = false;
  };
  audio.addEventListener("error", showUnplayable);
  if (audio.error) showUnplayable();
}

showLength();
