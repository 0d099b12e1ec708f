// What holds for every page.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { DESKTOP, PHONE, harbor, heard, make, open, said, save, tone, visit } from "./harness.js";

const scored = [said, heard];

test("hostile text stays text on every page", async (t) => {
  const hostile = `</script><!--"'><img/src=x/onerror=document.title=1><script>throw(1)</script>`;
  const words = (text) => text.split(" ").map((text, at) => ({ text, confidence: 1 / (at + 2) }));
  const turn = (speaker, text) => ({ speaker, start: 0, end: 9, words: words(text) });
  const transcript = (last) => ({
    recording: hostile,
    turns: [turn(hostile, `The bridge ${hostile} opens.`), turn("Ada", `Tolls ${last}`)],
  });
  const file = save("<img src=x>.json", transcript(hostile));
  const scored = [save("said.json", transcript("rise.")), file, "--normalize", "none"];
  const checked = await open(t, ["confidence", ...scored]);
  assert.equal(await checked.locator("img, script").count(), 0);
  for (const args of [["summarize", file, "--ratio", "1"], ["wer", ...scored]]) {
    const page = await open(t, args);
    assert.ok((await page.locator(".speech").allTextContents()).join().includes(hostile));
    assert.ok((await page.locator(".speaker").allTextContents()).includes(hostile));
    assert.ok((await page.locator("main").innerText()).includes(file));
    assert.equal(await page.locator("img, main script").count(), 0);
  }
});

test("no page is wider than a small phone", async (t) => {
  for (const args of [harbor, ["wer", ...scored], ["confidence", ...scored]]) {
    const page = await open(t, args, { viewport: { width: 340, height: 700 } });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340, args[0]);
  }
});

/** Each page, its audio, and what to do first so that its marks and notices show. */
const pages = {
  summary: [harbor, tone("short.wav", 200), async (page) => {
    await page.locator(".quote:visible .address").first().click();
    await page.getByRole("searchbox").fill("the");
  }],
  wer: [["wer", ...scored]],
  confidence: [["confidence", ...scored]],
};

for (const [name, [args, audio, prepare]] of Object.entries(pages)) {
  test(`axe-core finds no serious fault in the ${name} page, light or dark`, async (t) => {
    const url = make(args, audio);
    for (const [colorScheme, screen] of [["light", DESKTOP], ["dark", PHONE]]) {
      const page = await visit(t, url, { audio, colorScheme, ...screen });
      await prepare?.(page);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => axe.run({ preload: false, resultTypes: ["violations"] }));
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], colorScheme);
    }
  });
}
