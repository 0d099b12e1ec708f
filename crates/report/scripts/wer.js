// Leads from a table's cell to its places in the aligned text. An address such as #in=1&said=you
// names a hypothesis, then an error's sides, or a speaker, an utterance or a recording.

import { all, marker, onClick, onKeys, one, reveal, revealSection } from "./dom.js";
import { back, remember, watchAddress } from "./history.js";

const markFound = marker("found");
const markCurrent = marker("current");
/** Each error that was found, as the one or two elements that show it. */
let found = [];
let shown = 0;

/** A row's errors, each with the elements of what was `said` and `heard`. */
function errorsOf(row) {
  return all(".speech > :is(.sub, .del, .ins)", row).flatMap((run) => {
    const [said, heard] = ["del > span", "ins > span"].map((side) => all(side, run));
    return (said.length > 0 ? said : heard).map((_, at) => ({ said: said[at], heard: heard[at] }));
  });
}

function isIn({ dataset }, { speaker, utterance, recording }) {
  // Over several recordings, the tables put a speaker's recording before the name.
  const name = dataset.speaker ?? "(unknown)";
  if (speaker !== undefined) return [name, `${dataset.recording}: ${name}`].includes(speaker);
  if (utterance !== undefined) return dataset.utterance === utterance;
  return recording === undefined || dataset.recording === recording;
}

function describe({ said, heard, speaker, utterance, recording }) {
  if (said && heard) return `${said} → ${heard}`;
  if (said || heard) return said ? `“${said}” deleted` : `“${heard}” inserted`;
  return speaker !== undefined ? `Speaker: ${speaker}` : (utterance ?? recording ?? "All errors");
}

/** Shows only the rows that `sought` names, or all of them if it names no hypothesis. */
function filter(sought) {
  const sections = all(".alignment");
  const section = sections[sought.in - 1];
  const isOneError = "said" in sought || "heard" in sought;
  const isSought = ({ said, heard }) =>
    !isOneError || (said?.textContent === sought.said && heard?.textContent === sought.heard);
  found = [];
  for (const each of sections) each.hidden = section !== undefined && each !== section;
  for (const row of all(".row", section)) {
    const isNamed = section !== undefined && isIn(row, sought);
    const errors = isNamed ? errorsOf(row).filter(isSought) : [];
    row.hidden = section !== undefined && (isOneError ? errors.length === 0 : !isNamed);
    for (const { said, heard } of errors) found.push([said, heard].filter(Boolean));
  }
  markFound(isOneError ? found.flat() : []);
  markCurrent([]);
  one("#dock").hidden = section === undefined;
  one("#sought bdi").textContent = describe(sought);
  one("#sought output").value = "no errors";
  return section;
}

function showError(at, { scroll = true } = {}) {
  if (found.length === 0) return;
  shown = (at + found.length) % found.length;
  markCurrent(found[shown]);
  one("#sought output").value = `${shown + 1} of ${found.length.toLocaleString("en")}`;
  if (scroll) reveal(found[shown][0]);
}

function show(hash, isReturn) {
  const section = filter(Object.fromEntries(new URLSearchParams(hash)));
  const target = section ? one("#alignment") : document.getElementById(hash);
  // A column of the histogram names an empty anchor just before its first error.
  const error = target?.closest(".speech") && target.nextElementSibling;
  if (error) markCurrent([error]);
  if (!isReturn && error) reveal(error);
  else if (!isReturn && target) revealSection(target);
  showError(0, { scroll: !isReturn });
}

watchAddress(show);
onClick('a[href^="#"]', (link) => {
  remember(link.hash.slice(1));
  show(link.hash.slice(1));
});
onClick("#previous", () => showError(shown - 1));
onClick("#next", () => showError(shown + 1));
onClick("#all-text", () => {
  const error = found[shown];
  remember("alignment", { replace: true });
  filter({});
  markCurrent(error ?? []);
  if (error) reveal(error[0]);
});
onKeys({ j: () => showError(shown + 1), k: () => showError(shown - 1), escape: back });
