// The length slider, which shows the elements that name its step.

import { all, marker, one } from "../dom.js";
import { spanOf, words } from "./words.js";

/** Absent when there is no quote at any length. */
export const slider = one("#length");
const labels = all("#budget > span").map((label) => label.textContent);
const lengthNames = labels.map((label) => label.replace(/[% ]/g, ""));
const firstStep = Number(slider?.defaultValue);
const markKept = marker("kept");
let step = firstStep;

const stepsOf = (element) => element.dataset.steps.split(" ").map(Number);

/** The summary's quotes at this length, in the order in which the page shows them. */
export const shownQuotes = () => all(":is(#gist, #quotes) .quote:not([hidden])");

/** What an address calls this length, or "" for the one at which the page opens. */
export const lengthName = () => (slider && step !== firstStep ? lengthNames[step] : "");

export function showStep(next) {
  if (!slider) return;
  slider.value = next;
  slider.setAttribute("aria-valuetext", labels[next]);
  if (next === step) return;
  step = next;
  for (const element of all("[data-steps]")) {
    element.toggleAttribute("hidden", !stepsOf(element).includes(step));
  }
  markKept(shownQuotes().flatMap((quote) => words.slice(...spanOf(quote))));
}

export function showLength(name) {
  showStep(lengthNames.includes(name) ? lengthNames.indexOf(name) : firstStep);
}

export const shownQuote = (span) => one(`.quote[data-words="${span}"]:not([hidden])`);

/** Moves the slider as little as it takes to show the quote of `span`, if any length has it. */
export function showStepWith(span) {
  const steps = all(`.quote[data-words="${span}"]`).flatMap(stepsOf);
  steps.sort((a, b) => Math.abs(a - step) - Math.abs(b - step));
  if (steps.length > 0) showStep(steps[0]);
}
