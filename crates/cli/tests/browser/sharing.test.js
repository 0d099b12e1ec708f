// Handing on a quote, or all of them, and nothing more.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { earmark, folder, harbor, inView, make, marked, open, passagesOf } from "./harness.js";
import { quotes, save, span, texts, tone, visit, words } from "./harness.js";

const audio = tone("harbor.wav", 600);
const player = (page) =>
  page.locator("audio").evaluate(({ paused, currentTime }) => ({ paused, currentTime }));

test("a quote's address opens on it, marked and cued, at a length that has it", async (t) => {
  const page = await open(t, harbor, { audio });
  const usual = await texts(page);
  await page.getByLabel("Length").fill("8");
  const passages = passagesOf(...harbor, "--ratio", "0.5");
  const at = passages.findLastIndex((passage) => !usual.includes(passage.text));
  const links = await quotes(page).locator(".address").evaluateAll((all) => all.map((a) => a.href));
  assert.equal(new Set(links).size, passages.length);
  await quotes(page).nth(at).locator(".address").click();
  for (const url of [links[at], page.url()]) {
    const other = await visit(t, url, { audio });
    const quote = other.locator(".quote.current");
    assert.ok(await inView(quote));
    assert.equal((await quote.locator("blockquote").innerText()).replaceAll("(?)", ""), passages[at].text);
    const { paused, currentTime } = await player(other);
    assert.ok(paused && Math.abs(currentTime - passages[at].start) < 0.01);
  }
});

test("a quote is copied with its speaker, time and doubt marks", async (t) => {
  const args = [...harbor, "--ratio", "1"];
  const page = await open(t, args, { permissions: ["clipboard-read", "clipboard-write"] });
  const lines = String(earmark(...args, "--format", "markdown")).split("\n");
  const isPlain = (line) => line.startsWith("- ") && line.includes("(?)") && !line.includes("\\");
  const [, speaker, time, text] = /^- \*\*(.+)\*\* \((.+?)\): (.+)$/.exec(lines.find(isPlain));
  await quotes(page).filter({ hasText: text }).getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied").waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `“${text}” — ${speaker}, ${time}, whisper-base.json\n(?) follows a word that may be misheard.`,
  );
});

test("selecting text never jumps or plays", async (t) => {
  const page = await open(t, harbor, { audio });
  const quote = quotes(page).last().locator("blockquote");
  for (const text of [quote, words(page).nth(300)]) {
    await text.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const place = await page.evaluate(() => scrollY);
    await text.click({ clickCount: 3, delay: 30 });
    const selected = await page.evaluate(() => getSelection().toString().trim());
    assert.equal(selected, await text.evaluate((it) => it.closest(".speech").textContent.trim()));
    assert.equal(await page.evaluate(() => scrollY), place);
    assert.deepEqual(await player(page), { paused: true, currentTime: 0 });
  }
});

test("the saved page has the quotes at this length, and no other speech", async (t) => {
  const page = await open(t, harbor, { audio });
  await page.getByLabel("Length").fill("2");
  const shown = await texts(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save only the quotes" }).click();
  assert.equal((await download).suggestedFilename(), "whisper-base.quotes.html");
  const file = join(folder, "saved.html");
  await (await download).saveAs(file);
  const saved = await visit(t, pathToFileURL(file).href);
  assert.deepEqual(await texts(saved), shown);
  assert.equal(await saved.locator(".speech").count(), shown.length);
  assert.equal(await saved.locator("script, audio, button, [hidden], [href^='#']").count(), 0);
  assert.match(await saved.locator("#closing").innerText(), /can be wrong/);
  assert.doesNotMatch(fs.readFileSync(file, "utf8"), /harbor\.wav|holds the whole transcript/);
});

test("printing gives the quotes, and the transcript only if asked", async (t) => {
  const page = await open(t, harbor);
  const shown = await texts(page);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await texts(page), shown);
  assert.equal(await page.locator(".speech:visible").count(), shown.length);
  await page.emulateMedia({ media: "screen" });
  await page.getByLabel("Print the transcript too").check();
  await page.emulateMedia({ media: "print" });
  assert.ok(await words(page).last().isVisible());
});

test("in a notebook's frame, links stay inside the page", async (t) => {
  const html = fs.readFileSync(fileURLToPath(make(harbor)), "utf8");
  const source = html.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const frame = `<iframe sandbox="allow-scripts" width="900" height="600" srcdoc="${source}"></iframe>`;
  const notebook = save("notebook.html", `<meta charset="utf-8">${frame}<p style="height: 300vh">`);
  const page = await visit(t, pathToFileURL(join(folder, notebook)).href);
  const [inner, [passage]] = [page.frames()[1], passagesOf(...harbor)];
  await quotes(inner).first().getByRole("link", { name: "In context" }).click();
  assert.deepEqual(await marked(inner, "current"), span(passage));
  assert.ok(await inView(words(inner).nth(passage.words[0].index)));
  assert.equal(await page.evaluate(() => scrollY), 0);
  await inner.getByRole("button", { name: "Back" }).click();
  await inner.locator(".context:focus").waitFor();
  assert.ok(await inView(quotes(inner).first()));
});
