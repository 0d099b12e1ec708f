// Reading a summary's page, and finding one's way in it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, harbor, heard, inView, json, longRecording, make } from "./harness.js";
import { marked, open, passagesOf, quotes, save, span, texts, visit, words } from "./harness.js";

const ascending = (positions) => positions.toSorted((a, b) => a - b);

test("the first screen of an hour has the gist, topics, speakers and every section", async (t) => {
  const args = ["summarize", longRecording(2)];
  const [url, [first]] = [make(args), passagesOf(...args)];
  assert.ok(first.gist);
  for (const screen of [PHONE, DESKTOP]) {
    const page = await visit(t, url, screen);
    assert.equal((await texts(page))[0], first.text);
    const parts = ["#whole", ".contents a:visible", ".voices .speaker", "blockquote:visible"];
    for (const part of parts) assert.ok(await inView(page.locator(part).first()), part);
    for (const name of ["Transcript", "Timeline", "Quotes", "Overview"]) {
      await page.locator("#bar").getByRole("link", { name }).click();
      const section = name === "Overview" ? "h1" : `#${name.toLowerCase()}`;
      assert.ok(await inView(page.locator(section)), name);
    }
    const isCut = (label) => label.scrollWidth > label.clientWidth;
    for (const label of await page.locator(".lane a").all()) assert.ok(!(await label.evaluate(isCut)));
  }
});

test("a topic leads to its quotes or, without any, to its part of the transcript", async (t) => {
  const args = [...harbor, "--words", "30"];
  const [page, { topics, passages }] = [await open(t, args), json(...args)];
  const isQuoted = (topic) => passages.some((passage) => passage.topic === topic);
  assert.ok(topics.some((_, at) => isQuoted(at)) && topics.some((_, at) => !isQuoted(at)));
  assert.equal(await page.locator(".other-topics:visible").count(), 1);
  for (const link of await page.locator(".contents a:visible:not(.more)").all()) {
    const title = await link.locator("bdi").textContent();
    const topic = topics.findIndex((it) => it.keywords.join(", ").toLowerCase() === title.toLowerCase());
    await link.click();
    const first = words(page).nth(topics[topic].first_word);
    assert.ok(await inView(isQuoted(topic) ? page.locator(`#t${topic + 1}`) : first), title);
  }
});

test("each step of the slider is the command's summary at that ratio", async (t) => {
  const page = await open(t, harbor);
  const slider = page.getByLabel("Length");
  assert.equal(await slider.getAttribute("aria-valuetext"), "15%");
  const lengths = new Set();
  for (let step = 0; step <= Number(await slider.getAttribute("max")); step++) {
    await slider.fill(String(step));
    const ratio = parseFloat(await page.locator("#budget").innerText()) / 100;
    const passages = passagesOf(...harbor, "--ratio", String(ratio));
    const kept = passages.flatMap((passage) => passage.words).length;
    assert.deepEqual(await texts(page), passages.map((passage) => passage.text));
    const gist = passages.filter((passage) => passage.gist);
    assert.equal(await page.locator("#gist .quote:visible").count(), gist.length);
    assert.deepEqual(await marked(page, "kept"), ascending(passages.flatMap(span)));
    assert.match(await page.locator("#closing").innerText(), RegExp(`^Kept ${kept} `));
    assert.equal(await page.locator("#timeline rect:not([hidden])").count(), passages.length);
    lengths.add(kept);
  }
  assert.ok(lengths.size > 5);
});

test("a quote is shown in context far down three hours, and Back returns to it", async (t) => {
  const args = ["summarize", longRecording(6)];
  const [page, passage] = [await open(t, args), passagesOf(...args).at(-1)];
  const link = quotes(page).last().getByRole("link", { name: "In context" });
  await link.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  await link.click();
  assert.deepEqual(await marked(page, "current"), span(passage));
  assert.ok(await inView(words(page).nth(passage.words[0].index)));
  await page.goBack();
  assert.ok(await inView(link));
  assert.equal(await page.evaluate(() => scrollY), place);
  await page.goForward();
  assert.ok(await inView(words(page).nth(passage.words[0].index)));
});

test("a reload keeps the length", async (t) => {
  const page = await open(t, harbor);
  await page.getByLabel("Length").fill("6");
  const before = await texts(page);
  await page.reload();
  assert.equal(await page.locator("#budget").innerText(), "30%");
  assert.deepEqual(await texts(page), before);
});

test("the page works by keyboard", async (t) => {
  const page = await open(t, harbor);
  const passages = passagesOf(...harbor);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("j", "j", "j", "k");
  assert.deepEqual(await marked(page, "current"), span(passages[1]));
  await press("Tab", "Tab", "Tab", "Enter");
  assert.ok(await inView(words(page).nth(passages[1].words[0].index)));
  await press("j");
  assert.deepEqual(await marked(page, "current"), span(passages[2]));
  await press("Escape");
  await quotes(page).nth(1).locator(".context:focus").waitFor();
  assert.ok(await inView(quotes(page).nth(1)));
  await press("Escape", "/", "j", "k");
  assert.equal(await page.getByRole("searchbox").inputValue(), "jk");
});

test("a click on the timeline goes to that part of the recording", async (t) => {
  const page = await open(t, harbor);
  await page.locator("#timeline .track").first().click();
  const all = json("convert", heard).turns.flatMap((turn) => turn.words);
  const [current] = await marked(page, "current");
  assert.ok(Math.abs(all[current].start / all.at(-1).end - 0.5) < 0.03);
  assert.ok(await inView(words(page).nth(current)));
});

test("search finds a word, steps through its places and shows them on the timeline", async (t) => {
  const page = await open(t, harbor);
  const all = json("convert", heard).turns.flatMap((turn) => turn.words);
  const places = all.flatMap(({ text }, at) => (/\bharbo/i.test(text) ? [at] : []));
  assert.ok(places.length > 2);
  await page.getByRole("searchbox").fill("HARBO");
  assert.deepEqual(await marked(page, "match"), places);
  assert.equal(await page.locator("#search output").innerText(), `${places.length} matches`);
  for (const lane of ["#timeline", "#dock"]) {
    const ticks = await page.locator(`${lane} .matches path`).getAttribute("d");
    const first = (100 * all[places[0]].start) / all.at(-1).end;
    assert.ok(Math.abs(parseFloat(ticks.slice(1)) - first) < 0.5);
  }
  await page.keyboard.press("Shift+Enter");
  assert.ok(await inView(words(page).nth(places.at(-1))));
  await page.keyboard.press("Enter");
  assert.deepEqual(await marked(page, "current"), [places[0]]);
  assert.equal(await page.locator("#search output").innerText(), `1 of ${places.length}`);
});

test("search takes phrases, and ignores accents and punctuation", async (t) => {
  const text = "Ada: The café, we're told, owes $1,200 (art). Start again.\nBo: 渡轮已经走了。\n";
  const page = await open(t, ["summarize", save("cafe.txt", text), "--ratio", "1"]);
  const cases = { "cafe were": [1, 2], 1200: [5], art: [6], "(a": [6, 8], 已经: [11, 12] };
  for (const [query, places] of Object.entries({ ...cases, zebra: [], "[": [] })) {
    await page.getByRole("searchbox").fill(query);
    assert.deepEqual(await marked(page, "match"), places, query);
  }
});

test("doubt is told in words, and no confidence is shown", async (t) => {
  const page = await open(t, harbor);
  const closing = await page.locator("#closing").innerText();
  assert.match(closing, /checked only by the recognizer's own scores.*can be wrong/);
  assert.doesNotMatch(await page.locator("#summary, #timeline").allInnerTexts().then(String), /\b0\.\d\d/);
});

test("a disputed word shows its other reading, and the page names what it checked", async (t) => {
  const words = "We sold fifteen bridges.".split(" ").map((text) => ({ text, confidence: 0.99 }));
  words[2] = { text: "fifteen", confidence: 0.05, alternative: "fifty" };
  const file = save("checked.json", { checked_against: ["call.vtt"], turns: [{ words }] });
  const page = await open(t, ["summarize", file, "--ratio", "1"]);
  for (const part of ["#summary blockquote:visible", "#transcript .speech"]) {
    const text = await page.locator(part).innerText();
    assert.equal(text.trim(), "We sold fifteen (or fifty?) bridges.");
  }
  assert.match(await page.locator("#closing").innerText(), /checked against call\.vtt/);
});

test("a query is named, also when nothing matches", async (t) => {
  const page = await open(t, [...harbor, "--query", "xylophonist"]);
  assert.ok(await inView(page.getByText("Query: xylophonist")));
  assert.ok(await inView(page.getByText("Nothing in the transcript matches")));
  await page.keyboard.press("j");
});

test("a transcript of one word makes a page without faults", async (t) => {
  const page = await open(t, ["summarize", save("word.txt", "Hello")]);
  await page.getByRole("searchbox").fill("a");
  await page.locator("#timeline .track").first().click();
  await page.keyboard.press("j");
  assert.equal(await page.locator("#search output").innerText(), "0 matches");
});

test("without scripts, the summary and its highlights are still there", async (t) => {
  const page = await open(t, harbor, { javaScriptEnabled: false });
  const passages = passagesOf(...harbor);
  assert.deepEqual(await texts(page), passages.map((passage) => passage.text));
  assert.equal(await page.locator(".kept").count(), passages.flatMap(span).length);
  assert.equal(await page.locator("button:visible").count(), 0);
});
