// Makes earmark's pages and opens them in headless Chromium.
// EARMARK names the program (default: the debug build), CHROMIUM the browser (default: on PATH).

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const workspace = fileURLToPath(new URL("../../../..", import.meta.url));
const program = resolve(process.env.EARMARK ?? join(workspace, "target/debug/earmark"));
export const fixtures = join(workspace, "fixtures");
const fixture = (name) =>
  ["whisper-base.json", "reference.json", "speakers.rttm"].map((it) => join(fixtures, name, it));
export const [heard, said, speakers] = fixture("harbor");
export const harbor = ["summarize", heard, "--speakers", speakers];
export const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

export const folder = fs.mkdtempSync(join(tmpdir(), "earmark-"));
export const earmark = (...args) =>
  execFileSync(program, args, { cwd: folder, stdio: "pipe", maxBuffer: 1 << 28 });
export const json = (...args) => JSON.parse(earmark(...args, "--format", "json"));

/** Saves a file beside the tests' others, and gives its name. */
export function save(name, content) {
  const isData = typeof content === "string" || Buffer.isBuffer(content);
  fs.writeFileSync(join(folder, name), isData ? content : JSON.stringify(content));
  return name;
}

/** Launched by the first test that needs it. */
let browser;

function launch() {
  const onPath = process.env.PATH.split(delimiter).map((at) => join(at, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(fs.existsSync);
  assert.ok(executablePath, "chromium must be on PATH, or named by CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

after(async () => {
  await (await browser)?.close();
  fs.rmSync(folder, { recursive: true });
});

/** Writes a command's page, and gives its address. */
export function make(args, audio) {
  const file = join(fs.mkdtempSync(join(folder, "page #")), "page.html");
  earmark(...args, ...(audio ? ["--audio", audio] : []), "-o", file);
  return pathToFileURL(file).href;
}

/** Opens `url`. The test fails on a script error or on any request but for it and for `audio`. */
export async function visit(t, url, { audio, ...options } = {}) {
  const allowed = [fileURLToPath(url), audio && join(folder, audio)];
  const page = await (await (browser ??= launch())).newPage({ ...DESKTOP, ...options });
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  // What the page's policy blocks is reported here, and never becomes a request.
  page.on("console", (message) => {
    const isMissingAudio = audio && message.text().includes("ERR_FILE_NOT_FOUND");
    if (message.type() === "error" && !isMissingAudio) faults.push(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    const isOwn = url.startsWith("file:") && allowed.includes(fileURLToPath(url));
    if (!isOwn && !/^(data|blob):/.test(url)) faults.push(url);
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  return page;
}

export const open = (t, args, options = {}) => visit(t, make(args, options.audio), options);

/** Saves a WAV file of a tone whose pitch changes each second. */
export function tone(name, seconds, rate = 8000) {
  const wav = Buffer.alloc(44 + seconds * rate);
  wav.write("RIFF....WAVEfmt ....................data");
  const fields = { 4: wav.length - 8, 16: 16, 20: 0x10001, 24: rate, 28: rate, 32: 0x80001 };
  for (const [at, value] of Object.entries({ ...fields, 40: seconds * rate })) {
    wav.writeUInt32LE(value, Number(at));
  }
  for (let sample = 0; sample < seconds * rate; sample++) {
    const pitch = 220 + 20 * (Math.floor(sample / rate) % 12);
    wav[44 + sample] = 128 + 40 * Math.sin((2 * Math.PI * pitch * sample) / rate);
  }
  return save(name, wav);
}

/** Saves the four fixtures, one after another and `rounds` times over: half an hour each round. */
export function longRecording(rounds) {
  const parts = ["harbor", "orchard", "sleep", "theater"].map((name) => {
    const [heard, , speakers] = fixture(name);
    return json("convert", heard, "--speakers", speakers).turns;
  });
  let offset = 0;
  const turns = Array(rounds).fill(parts).flat().flatMap((part) => {
    const by = offset;
    const later = (it) => ({ ...it, start: it.start + by, end: it.end + by });
    offset += part.at(-1).end + 1;
    return part.map((turn) => ({ ...later(turn), words: turn.words.map(later) }));
  });
  return save(`long-${rounds}.json`, { turns });
}

export const quotes = (page) => page.locator(":is(#gist, #quotes) .quote:visible");
export const words = (page) => page.locator("#transcript .speech > span");

/** A summary's passages in the page's order: the gist, then the rest. */
export const passagesOf = (...args) =>
  json(...args).passages.toSorted((a, b) => (b.gist ?? false) - (a.gist ?? false));

/** The quotes' texts, without their doubt marks. */
export async function texts(page) {
  const shown = await quotes(page).locator("blockquote").allTextContents();
  return shown.map((text) => text.replaceAll("(?)", ""));
}

/** The positions of the words that have the class `name`. */
export const marked = (page, name) =>
  words(page).evaluateAll((words, name) => {
    return words.flatMap((word, at) => (word.classList.contains(name) ? [at] : []));
  }, name);

/** The positions from a passage's first word to its last. */
export const span = ({ words }) =>
  Array.from({ length: words.at(-1).index - words[0].index + 1 }, (_, at) => words[0].index + at);

/** Whether the top of an element can be seen, once scrolling has come to rest. */
export const inView = (locator) =>
  locator.evaluate(async (element) => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    const { top, height } = element.getBoundingClientRect();
    const [bar, dock] = ["#bar", "#dock"].map((it) => document.querySelector(it));
    const floor = dock?.getBoundingClientRect().top || innerHeight;
    return height > 0 && top >= (bar?.offsetHeight ?? 0) && top + 12 < floor;
  });
