// The summary's page with a recording, which the browser really decodes and plays.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, folder, harbor, heard, inView, json, make, open, passagesOf } from "./harness.js";
import { quotes, save, speakers, tone, visit, words } from "./harness.js";

const audio = tone("a #1? 100% é&\"'.wav", 600);
const { turns } = json("convert", heard, "--speakers", speakers);
const spoken = turns.flatMap(({ speaker, words }) => words.map((word) => ({ ...word, speaker })));

const now = (page) => page.locator("audio").evaluate((audio) => audio.currentTime);
const playing = (page) => page.waitForFunction(() => !document.querySelector("audio").paused);
const paused = (page) => page.waitForFunction(() => document.querySelector("audio").paused);
const passes = (page, seconds) =>
  page.waitForFunction((seconds) => document.querySelector("audio").currentTime > seconds, seconds);
const played = (page) =>
  page.locator("audio").evaluate(({ played }) => {
    return Array.from({ length: played.length }, (_, at) => [played.start(at), played.end(at)]);
  });

/** Checks that just these passages were played. A busy machine may stop a little late. */
function assertPlayed(ranges, passages) {
  assert.equal(ranges.length, passages.length);
  passages.toSorted((a, b) => a.start - b.start).forEach(({ start, end }, at) => {
    const [from, to] = ranges[at];
    assert.ok(Math.abs(from - start) < 0.05 && to >= end && to < end + 1.5, `${ranges[at]}`);
  });
}

/** Two-second sentences, ten seconds apart. */
function briefCall() {
  const lines = ["The bridge opens in March.", "Tolls will double next year.", "Ferries stop then."];
  const turns = lines.map((line, at) => {
    const word = (text, nth) => ({ text, start: 10 * at + 0.4 * nth, end: 10 * at + 0.4 * nth + 0.4 });
    return { speaker: ["Ada", "Bo", "Cy"][at], words: line.split(" ").map(word) };
  });
  return ["summarize", save("brief.json", { turns }), "--method", "lead", "--ratio", "1"];
}

test("a quote plays from its start, and stops at its end", async (t) => {
  const args = briefCall();
  const page = await open(t, args, { audio });
  await quotes(page).nth(1).getByRole("button", { name: "Play" }).click();
  await passes(page, 10.1);
  await paused(page);
  assertPlayed(await played(page), [passagesOf(...args)[1]]);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the whole summary plays through, and nothing between its quotes", async (t) => {
  const args = briefCall();
  const page = await open(t, args, { audio });
  await page.getByRole("button", { name: "Play summary" }).click();
  await passes(page, 20.1);
  await paused(page);
  assertPlayed(await played(page), passagesOf(...args));
  assert.match(await page.locator(".quote.current").innerText(), /Ferries/);
});

test("the transcript follows the audio with the speaker's name in view", async (t) => {
  const page = await open(t, harbor, { audio, ...PHONE });
  await page.locator("#transcript a.time").first().click();
  await playing(page);
  const place = await page.evaluate(() => scrollY);
  await page.locator("audio").evaluate((audio) => (audio.playbackRate = 12));
  await passes(page, 75);
  await page.getByRole("button", { name: "Pause" }).click();
  const word = page.locator(".playing");
  assert.ok((await inView(word)) && (await page.evaluate(() => scrollY)) > place + 200);
  const at = await words(page).evaluateAll((all) => all.findIndex((it) => it.matches(".playing")));
  assert.equal(await page.locator("#now .speaker").innerText(), spoken[at].speaker);
});

test("a reader who scrolls away from the audio is left there", async (t) => {
  const page = await open(t, harbor, { audio });
  await page.locator("#transcript a.time").first().click();
  await page.locator(".playing").waitFor();
  await words(page).last().scrollIntoViewIfNeeded();
  await passes(page, (await now(page)) + 1.5);
  assert.ok(await inView(words(page).last()));
});

test("a click on a word offers to play from it", async (t) => {
  const page = await open(t, harbor, { audio });
  await words(page).nth(200).click();
  await page.getByRole("button", { name: "Play from here" }).click();
  await passes(page, spoken[200].start + 0.1);
  assert.ok(Math.abs((await played(page))[0][0] - spoken[200].start) < 0.05);
});

test("the keys are shown, and work while the player has the focus", async (t) => {
  const page = await open(t, harbor, { audio });
  assert.match(await page.locator("#keys").innerText(), /P play.*K J quotes/s);
  const [first, second] = passagesOf(...harbor);
  await page.locator("#seek").focus();
  for (const key of ["j", "j"]) await page.keyboard.press(key);
  assert.ok(Math.abs((await now(page)) - second.start) < 0.01);
  for (const key of ["k", "ArrowRight"]) await page.keyboard.press(key);
  assert.ok(Math.abs((await now(page)) - first.start - 5) < 0.01);
  await page.keyboard.press("p");
  await playing(page);
  await page.keyboard.press(" ");
  await paused(page);
});

test("a phone has a seek bar as wide as the screen and as tall as a finger", async (t) => {
  const page = await open(t, harbor, { audio, ...PHONE });
  const { width, height } = await page.locator("#seek").boundingBox();
  assert.ok(width > 350 && height >= 44);
  await page.locator("#seek").tap();
  assert.ok(Math.abs((await now(page)) / spoken.at(-1).end - 0.5) < 0.02);
  assert.ok(await inView(page.locator("#transcript .current")));
});

test("missing audio is said to be, and can be chosen", async (t) => {
  const gone = tone("gone.wav", 1);
  const url = make(harbor, gone);
  fs.rmSync(join(folder, gone));
  const page = await visit(t, url, { audio: gone });
  await page.getByText("Cannot play gone.wav").waitFor();
  assert.ok(await page.getByRole("button", { name: "Play summary" }).isDisabled());
  await page.getByLabel("Choose the audio").setInputFiles(join(folder, audio));
  await page.getByRole("button", { name: "Play summary" }).click();
  await passes(page, passagesOf(...harbor)[0].start + 0.1);
  assert.ok(await page.getByRole("alert").isHidden());
});

test("a file that is no audio is said to be unplayable", async (t) => {
  const page = await open(t, harbor, { audio: save("broken.wav", "no sound") });
  await page.getByText("Cannot play broken.wav").waitFor();
});

test("audio that is too short is said to be, and quotes past it do not play", async (t) => {
  const page = await open(t, briefCall(), { audio: tone("short.wav", 15) });
  await page.getByText("short.wav is too short: it ends at 0:15").waitFor();
  const buttons = quotes(page).getByRole("button", { name: "Play" });
  assert.deepEqual(await buttons.evaluateAll((all) => all.map((it) => it.disabled)), [false, false, true]);
});

test("a transcript without times gets the browser's own player", async (t) => {
  const page = await open(t, ["summarize", save("plain.txt", "The toll doubles.")], { audio });
  assert.ok(await page.getByText("has no times").isVisible());
  assert.ok(await page.locator("audio[controls]").isVisible());
  assert.equal(await page.getByRole("button", { name: "Play" }).count(), 0);
});
