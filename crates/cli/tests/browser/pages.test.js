// Drives earmark's pages in headless Chromium.
// EARMARK names the program (default: the debug build), CHROMIUM the browser (default: on PATH).

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const workspace = fileURLToPath(new URL("../../../..", import.meta.url));
const program = resolve(process.env.EARMARK ?? join(workspace, "target/debug/earmark"));
const [heard, said, speakers] = ["whisper-base.json", "reference.json", "speakers.rttm"].map(
  (name) => join(workspace, "fixtures/harbor", name),
);
const harbor = ["summarize", heard, "--speakers", speakers];
const folder = fs.mkdtempSync(join(tmpdir(), "earmark-"));
const earmark = (...args) => execFileSync(program, args, { cwd: folder, stdio: "pipe" });
const json = (...args) => JSON.parse(earmark(...args, "--format", "json"));

let browser;

before(async () => {
  const onPath = process.env.PATH.split(delimiter).map((at) => join(at, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(fs.existsSync);
  assert.ok(executablePath, "chromium must be on PATH, or named by CHROMIUM");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

/** Opens a command's page. The test fails on a script error or on any request but for `audio`. */
async function open(t, args, { audio, ...options } = {}) {
  const file = join(fs.mkdtempSync(join(folder, "page #")), "page.html");
  earmark(...args, ...(audio ? ["--audio", audio] : []), "-o", file);
  const allowed = [file, audio && join(folder, audio)];
  const page = await browser.newPage(options);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  // What the page's policy blocks is reported here, and never becomes a request.
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    const url = request.url();
    const isOwn = url.startsWith("file:") && allowed.includes(fileURLToPath(url));
    if (!isOwn && !url.startsWith("data:")) faults.push(url);
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(file).href);
  return page;
}

/** A silent WAV file. */
function silence(seconds, rate = 8000) {
  const wav = Buffer.alloc(44 + seconds * rate, 128);
  wav.write("RIFF....WAVEfmt ....................data");
  const fields = { 4: wav.length - 8, 16: 16, 20: 0x10001, 24: rate, 28: rate, 32: 0x80001 };
  for (const [at, value] of Object.entries({ ...fields, 40: seconds * rate })) {
    wav.writeUInt32LE(value, Number(at));
  }
  return wav;
}

const quotes = (page) => page.locator("#quotes .quote:visible");
const texts = (page) => quotes(page).locator("blockquote").allTextContents();
const wordsOf = (page, name) =>
  page.$$eval("#transcript .speech > span", (words, name) => {
    return words.flatMap((word, at) => (word.classList.contains(name) ? [at] : []));
  }, name);
const span = ({ words }) =>
  Array.from({ length: words.at(-1).index - words[0].index + 1 }, (_, at) => words[0].index + at);
const inView = (locator) =>
  locator.evaluate((element) => {
    const { top } = element.getBoundingClientRect();
    return top >= 0 && top < innerHeight;
  });

test("a click on a quote shows it in context", async (t) => {
  const page = await open(t, harbor);
  const passage = json(...harbor).passages.at(-1);
  const first = page.locator("#transcript .speech > span").nth(passage.words[0].index);
  assert.ok(!(await inView(first)));
  await quotes(page).last().locator("blockquote").click();
  assert.deepEqual(await wordsOf(page, "current"), span(passage));
  assert.ok(await inView(first));
});

test("a click finds its place far down a long transcript", async (t) => {
  const { turns } = json("convert", heard, "--speakers", speakers);
  fs.writeFileSync(join(folder, "long.json"), JSON.stringify({ turns: Array(24).fill(turns).flat() }));
  const page = await open(t, ["summarize", "long.json", "--method", "random"]);
  await quotes(page).last().click();
  await page.evaluate(() => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 200)));
  assert.ok(await inView(page.locator(".current").first()));
});

test("each step of the slider is the command's summary at that ratio", async (t) => {
  const page = await open(t, harbor);
  const slider = page.getByRole("slider");
  assert.equal(await slider.getAttribute("aria-valuetext"), "15%");
  const lengths = new Set();
  for (let step = 0; step <= Number(await slider.getAttribute("max")); step++) {
    await slider.fill(String(step));
    const ratio = parseFloat(await page.locator("#budget").innerText()) / 100;
    const { passages, summary_words } = json(...harbor, "--ratio", String(ratio));
    assert.deepEqual(await texts(page), passages.map((passage) => passage.text));
    assert.deepEqual(await wordsOf(page, "kept"), passages.flatMap(span));
    assert.match(await page.locator("#closing").innerText(), RegExp(`^Kept ${summary_words} `));
    assert.equal(await page.locator("#timeline rect:not([hidden])").count(), passages.length);
    lengths.add(summary_words);
  }
  assert.ok(lengths.size > 5);
});

test("the page works by keyboard", async (t) => {
  const page = await open(t, harbor);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "ArrowRight");
  const { passages } = json(...harbor, "--ratio", "0.2");
  assert.deepEqual(await texts(page), passages.map((passage) => passage.text));
  const link = quotes(page).first().getByRole("link");
  const isFocused = () => link.evaluate((link) => link === document.activeElement);
  for (let tabs = 0; tabs < 10 && !(await isFocused()); tabs++) await press("Tab");
  await press("Enter");
  assert.deepEqual(await wordsOf(page, "current"), span(passages[0]));
  await press("j");
  assert.deepEqual(await wordsOf(page, "current"), span(passages[1]));
  await press("k", "Escape");
  assert.ok((await isFocused()) && (await inView(link)));
});

test("a click on the timeline goes to that part of the recording", async (t) => {
  const page = await open(t, harbor);
  await page.locator(".track.confidence").click();
  const words = json("convert", heard).turns.flatMap((turn) => turn.words);
  const [current] = await wordsOf(page, "current");
  assert.ok(Math.abs(words[current].start / words.at(-1).end - 0.5) < 0.03);
});

test("a click plays the audio from there, whatever its name", async (t) => {
  const audio = "a #1? 100% é&\"'.wav";
  fs.writeFileSync(join(folder, audio), silence(600));
  const page = await open(t, harbor, { audio });
  const playsFrom = async (start) => {
    await page.waitForFunction((start) => {
      const { played } = document.querySelector("audio");
      const starts = Array.from({ length: played.length }, (_, at) => played.start(at));
      return starts.some((from) => Math.abs(from - start) < 0.1);
    }, start);
  };
  await quotes(page).last().click();
  await playsFrom(json(...harbor).passages.at(-1).start);
  await page.locator("#transcript .playing").waitFor();
  await page.locator("#transcript .speech > span").nth(20).click();
  await playsFrom(json("convert", heard).turns.flatMap((turn) => turn.words)[20].start);
});

test("audio that cannot be played is said to be", async (t) => {
  fs.writeFileSync(join(folder, "broken.wav"), "no sound");
  const page = await open(t, harbor, { audio: "broken.wav" });
  await page.getByText("Cannot play").waitFor();
});

test("hostile text stays text on every page", async (t) => {
  const hostile = `</script><!--"'><img/src=x/onerror=document.title=1><script>throw(1)</script>`;
  const words = (text) => text.split(" ").map((text, at) => ({ text, confidence: 1 / (at + 2) }));
  const turn = (speaker, text) => ({ speaker, start: 0, end: 9, words: words(text) });
  const save = (name, last) => {
    const turns = [turn(hostile, `The bridge ${hostile} opens.`), turn("Ada", `Tolls ${last}`)];
    fs.writeFileSync(join(folder, name), JSON.stringify({ recording: hostile, turns }));
    return name;
  };
  const [reference, file] = [save("said.json", "rise."), save("<img src=x>.json", hostile)];
  const scored = [reference, file, "--normalize", "none"];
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

test("without scripts, the summary and its highlights are still there", async (t) => {
  const page = await open(t, harbor, { javaScriptEnabled: false });
  const { passages } = json(...harbor);
  assert.deepEqual(await texts(page), passages.map((passage) => passage.text));
  assert.equal(await page.locator(".kept").count(), passages.flatMap(span).length);
});

test("wer's page leads from a column to its errors, and can hide the rest", async (t) => {
  const page = await open(t, ["wer", said, heard]);
  const { substitutions, deletions, insertions } = json("wer", said, heard);
  const count = async (selector) =>
    (await page.locator(`.speech ${selector}`).allTextContents()).join(" ").split(" ").length;
  const shown = [await count(".sub del"), await count(".del"), await count(".ins")];
  assert.deepEqual(shown, [substitutions, deletions, insertions]);
  await page.locator(".histogram a[href]").last().click();
  assert.ok(await inView(page.locator(":target + *")));
  assert.ok((await page.locator(".right:visible").count()) > 0);
  await page.getByLabel("Only the errors").check();
  assert.equal(await page.locator(".right:visible").count(), 0);
});

test("confidence's page has its three charts", async (t) => {
  const page = await open(t, ["confidence", said, heard]);
  for (const name of ["ROC curve", "Reliability diagram", "Confidence against WER"]) {
    assert.ok((await page.getByRole("img", { name }).locator("circle").count()) > 3, name);
  }
});

test("no page is wider than a phone", async (t) => {
  for (const args of [harbor, ["wer", said, heard], ["confidence", said, heard]]) {
    const page = await open(t, args, { viewport: { width: 340, height: 700 } });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340, args[0]);
  }
});
