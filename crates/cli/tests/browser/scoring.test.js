// The pages of `wer` and `confidence`.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { DESKTOP, PHONE, earmark, fixtures, folder, heard, inView, json, make } from "./harness.js";
import { open, said, save, speakers, visit } from "./harness.js";

test("wer's page leads from a column to its errors, and can hide the rest", async (t) => {
  const page = await open(t, ["wer", said, heard]);
  const { substitutions, deletions, insertions } = json("wer", said, heard);
  const count = async (selector) =>
    (await page.locator(`.speech ${selector}`).allTextContents()).join(" ").split(" ").length;
  const shown = [await count(".sub del"), await count(".del"), await count(".ins")];
  assert.deepEqual(shown, [substitutions, deletions, insertions]);
  await page.locator(".histogram a[href]").last().click();
  assert.ok(await inView(page.locator(".current")));
  assert.ok((await page.locator(".right:visible").count()) > 0);
  await page.getByLabel("Only the errors").check();
  assert.equal(await page.locator(".right:visible").count(), 0);
});

const link = (page, name) => page.locator("#tables").getByRole("link", { name, exact: true });
const counter = (page) => page.locator("#sought output").innerText();
const errorsIn = (part) => part.substitutions + part.deletions + part.insertions;

test("a common error of each kind leads to all its places, and Back to its table", async (t) => {
  const page = await open(t, ["wer", said, heard], PHONE);
  for (const [kind, [error]] of Object.entries(json("wer", said, heard).confusions)) {
    const sides = [error.reference, error.hypothesis].filter(Boolean);
    const cell = link(page, sides.join(" → ")).nth(kind === "insertions" ? -1 : 0);
    await cell.click();
    assert.deepEqual(await page.locator(".found").allTextContents(), Array(error.count).fill(sides).flat());
    assert.equal(await page.locator(".row:visible:not(:has(.found))").count(), 0);
    await page.keyboard.press("k");
    assert.equal(await counter(page), `${error.count} of ${error.count}`);
    assert.ok(await inView(page.locator(".found.current").first()));
    await page.goBack();
    assert.ok(await inView(cell));
    assert.equal(await page.locator(".row[hidden], .found").count(), 0);
  }
});

test("a speaker leads to their errors, in the hypothesis of that table", async (t) => {
  const args = ["wer", said, said, heard];
  const [speaker] = json(...args).hypotheses[1].speakers;
  const page = await open(t, args);
  await link(page, speaker.name).last().click();
  assert.equal(await counter(page), `1 of ${errorsIn(speaker)}`);
  const names = await page.locator(".row:visible .speaker").allTextContents();
  assert.deepEqual(new Set(names.filter(Boolean)), new Set([speaker.name]));
  await page.reload();
  await page.getByRole("button", { name: "All text" }).click();
  assert.equal(await page.locator(".row[hidden]").count(), 0);
  assert.ok(await inView(page.locator(".current").first()));
});

test("a bad utterance of a manifest leads to its text, and its folder is not named", async (t) => {
  const pairs = [["the toll rises", "the toll rises"], ["a new bridge opens", "new fridge opens"], ["so", "sew"]];
  const row = ([text, pred_text], at) =>
    JSON.stringify({ audio_filepath: `/data/secret/clip${at}.wav`, text, pred_text });
  const page = await open(t, ["wer", save("manifest.jsonl", pairs.map(row).join("\n"))]);
  await page.locator("#tables").getByRole("link", { name: "clip1" }).click();
  assert.equal(await counter(page), "1 of 2");
  assert.match(await page.locator(".row:visible").innerText(), /bridge.*fridge/s);
  assert.ok(!(await page.content()).includes("secret"));
});

/** Folders of references and of hypotheses, with long names. */
function folders() {
  return Object.entries({ references: said, hypotheses: heard }).map(([side, source]) => {
    fs.mkdirSync(join(folder, "secret", side), { recursive: true });
    for (const name of ["a_recording_with_a_very_long_name_2027-01-05T10-00", "b & c"]) {
      save(join("secret", side, `${name}.json`), { turns: json("convert", source).turns });
    }
    return join(folder, "secret", side);
  });
}

test("a recording, and a speaker in it, lead to their errors", async (t) => {
  const args = ["wer", ...folders()];
  const parts = json(...args);
  const page = await open(t, args);
  for (const part of [parts.recordings[1], parts.speakers.at(-1)]) {
    await link(page, part.name).first().click();
    assert.equal(await counter(page), `1 of ${errorsIn(part)}`);
  }
});

test("tables fit or wrap on a phone and on a desktop", async (t) => {
  const [references, hypotheses] = folders();
  const commands = [
    ["wer", references, hypotheses, references],
    ["wer", said, heard, "--speakers", speakers, "--by-speaker"],
    ["confidence", references, hypotheses],
  ];
  for (const url of commands.map((args) => make(args))) {
    for (const screen of [PHONE, DESKTOP]) {
      const page = await visit(t, url, screen);
      const cut = await page.locator(".table").evaluateAll((tables) => {
        return tables.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent);
      });
      assert.deepEqual(cut, []);
    }
  }
});

test("no page holds a folder's path", () => {
  const [references, hypotheses] = folders();
  const pages = [["wer", said, heard], ["wer", references, hypotheses, references], ["confidence", said, heard]];
  const files = pages.map((args) => fileURLToPath(make(args)));
  const batch = join(dirname(files[0]), "batch");
  earmark("summarize", join(folder, "secret"), "--format", "html", "-o", `${batch}/`);
  files.push(...fs.globSync("**/*.html", { cwd: batch }).map((name) => join(batch, name)));
  assert.equal(files.length, 7);
  for (const file of files) {
    const html = fs.readFileSync(file, "utf8");
    for (const path of [fixtures, "harbor/", "secret", "hypotheses/"]) assert.ok(!html.includes(path), path);
  }
});

test("confidence's page names its files, explains its terms and has three charts", async (t) => {
  const page = await open(t, ["confidence", said, heard]);
  assert.ok(await inView(page.getByText("whisper-base.json, checked against reference.json")));
  const terms = (await page.locator("dt").allTextContents()).join();
  for (const term of ["AUC", "NCE", "ECE", "avgth", "The paper"]) assert.ok(terms.includes(term));
  for (const name of ["ROC curve", "Reliability diagram", "Confidence against WER"]) {
    assert.ok((await page.getByRole("img", { name }).locator("circle").count()) > 3, name);
  }
});
