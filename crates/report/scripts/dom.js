// Finding, marking and scrolling to elements.

export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

/** Calls `act` with the element that matches `selector` whenever one is clicked. */
export function onClick(selector, act) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    // With a modifier, a link opens in another tab.
    if (!element || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act(element, event);
  });
}

/** Runs the action for each key in `actions`, unless the reader is typing. */
export function onKeys(actions) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.type === "search") return;
    const act = actions[event.key.toLowerCase()];
    if (act && act(event) !== false) event.preventDefault();
  });
}

/** A function that gives the class `name` to some elements, and takes it from those that had it. */
export function marker(name) {
  let marked = all(`.${name}`);
  return (elements) => {
    for (const element of marked) element.classList.remove(name);
    marked = elements;
    for (const element of marked) element.classList.add(name);
  };
}

/** Whether all of `element` is between the two bars, with `margin` pixels to spare below. */
export function isInView(element, margin = 0) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const floor = one("#dock").getBoundingClientRect().top || innerHeight;
  return height > 0 && top >= one("#bar").offsetHeight && bottom <= floor - margin;
}

let pendingScroll;
addEventListener("popstate", () => cancelAnimationFrame(pendingScroll));

/** Scrolls this page alone: scrollIntoView would also scroll a notebook around it. */
export function scrollToShow(element, top = innerHeight * 0.3) {
  const scroll = () => scrollBy(0, element.getBoundingClientRect().top - top);
  scroll();
  // The rows around it get their true heights only once they are near the screen.
  cancelAnimationFrame(pendingScroll);
  pendingScroll = requestAnimationFrame(() => (pendingScroll = requestAnimationFrame(scroll)));
}

/** Brings `element` into view if it is not, and makes the Tab key go on from it. */
export function reveal(element) {
  if (!isInView(element)) scrollToShow(element);
  if (document.activeElement.closest("#dock, search")) return;
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Scrolls a section to just under the top bar. */
export function revealSection(section) {
  scrollToShow(section, one("#bar").offsetHeight + 16);
  section.tabIndex = -1;
  section.focus({ preventScroll: true });
}
