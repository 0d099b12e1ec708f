// Keeps the page's state in its address, so that Back, reloading and links all work.

import { onClick, one } from "./dom.js";

/** What had the focus when the reader left each entry of the history. */
const focusedAt = [];
const depth = () => history.state?.depth ?? 0;

/** Puts `hash` in the address, as a new entry of the history or in place of the current one. */
export function remember(hash, { replace = false } = {}) {
  // In a notebook's frame, a relative address would name the notebook.
  const url = `${location.href.split("#")[0]}#${hash}`;
  if (replace) {
    history.replaceState({ depth: depth() }, "", url);
  } else {
    focusedAt[depth()] = document.activeElement;
    history.pushState({ depth: depth() + 1 }, "", url);
  }
  one("#back").hidden = depth() === 0;
}

/** Goes back to where the reader was, but never out of the page. */
export function back() {
  if (depth() > 0) history.back();
}

/**
 * Calls `show(hash, isReturn)` now and whenever the browser changes the address. On a return, the
 * browser restores the scroll position itself.
 */
export function watchAddress(show) {
  const arrive = () => {
    const [hash, isReturn] = [location.hash.slice(1), history.state !== null];
    show(hash, isReturn);
    // The browser is about to move the focus to whatever the address names.
    if (isReturn) setTimeout(() => focusedAt[depth()]?.focus({ preventScroll: true }));
    else history.replaceState({ depth: 0 }, "");
    one("#back").hidden = depth() === 0;
  };
  addEventListener("popstate", arrive);
  onClick("#back", back);
  arrive();
}
