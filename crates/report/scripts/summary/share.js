// Copies a quote, or saves all of them without the transcript.

import { all, onClick, one } from "../dom.js";

/** The quote with its doubt marks, then who said it, when and in which recording. */
function citation(quote) {
  const source = [one(".speaker", quote), one(".time", quote), one("h1")].filter(Boolean);
  const names = source.map((part) => part.textContent).join(", ");
  const text = one("blockquote", quote).textContent;
  const key = text.includes("(?)") ? "\n(?) follows a word that may be misheard." : "";
  return `“${text}” — ${names}${key}`;
}

onClick(".copy", async (button) => {
  const text = citation(button.closest(".quote"));
  try {
    await navigator.clipboard.writeText(text);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 1500);
  } catch {
    prompt("This browser keeps pages from the clipboard. Copy the quote from here:", text);
  }
});

/** A page of what printing would give: the title and the quotes at this length. */
function quotesAlone() {
  const page = document.documentElement.cloneNode();
  const [body, main] = ["body", "main"].map((name) => document.createElement(name));
  page.append(document.head.cloneNode(true), body);
  body.append(main);
  main.append(one("#title").cloneNode(true), one("#summary").cloneNode(true));
  main.style.maxWidth = "48rem";
  for (const element of all("[hidden], .on-screen, script", page)) element.remove();
  for (const link of all("a", page)) ["href", "title"].forEach((it) => link.removeAttribute(it));
  for (const quote of all(".current", page)) quote.classList.remove("current");
  return `<!doctype html>\n${page.outerHTML}\n`;
}

onClick("#save", () => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([quotesAlone()], { type: "text/html" }));
  link.download = `${document.title.replace(/\.\w+$/, "")}.quotes.html`;
  link.click();
});
