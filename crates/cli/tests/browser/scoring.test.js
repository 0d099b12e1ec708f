// The pages of `wer` and `confidence`.

import assert from "node:assert/strict";
import { test } from "node:test";

import { heard, inView, json, open, said } from "./harness.js";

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
