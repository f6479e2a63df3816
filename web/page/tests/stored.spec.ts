import { answer, button, editor, expect, expectLines, link, paste, test } from "./fixtures.ts";
// People hold links and drafts like these. Add to the file, but never change what is in it.
import stored from "./stored-version-1.json" with { type: "json" };

for (const [number, sample] of stored.solve.entries()) {
  test(`stored link ${number + 1} opens`, async ({ page }) => {
    await page.goto(sample.link);
    await expect(answer(page)).toHaveText(sample.answer);
  });

  test(`stored draft ${number + 1} opens`, async ({ page }) => {
    await page.addInitScript(({ screen, draft }) => {
      localStorage.setItem(`lexwalk/1/draft/${screen}`, draft);
    }, sample);
    await page.goto(`#${sample.screen}`);
    await expect(answer(page)).toHaveText(sample.answer);
  });
}

test("a stored solution opens, from a link and from a draft", async ({ page }) => {
  await page.goto(stored.judge.link);
  const command = "lexwalk judge keys main.js --seed 7";
  await expect(page.locator(".command")).toHaveText(command);
  await page.evaluate((draft) => {
    localStorage.setItem("lexwalk/1/draft/judge", draft);
  }, stored.judge.draft);
  await page.goto("#judge");
  await page.reload();
  await expect(page.locator(".command")).toHaveText(command);
  await expectLines(editor(page, "Your solution"), "print(1)");
});

test("work survives a reload, and a copied link takes it elsewhere", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#word");
  await paste(editor(page), "하늘\n늘하");
  await page.getByLabel("Word", { exact: true }).fill("하늘");
  await page.reload();
  await expect(answer(page)).toHaveText("4");
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto("#keys");
  await page.goto(copied);
  await expect(answer(page)).toHaveText("4");
  await expectLines(editor(page), "하늘\n늘하");
});

test("neither a link nor an example replaces a draft unasked", async ({ page }) => {
  await page.goto("#alphabet");
  await paste(editor(page), "MINE");
  const shared = link("alphabet", "AB");
  await page.goto(shared);
  await expect(answer(page)).toHaveText("2");
  await paste(editor(page), "ABC");
  await page.waitForURL(({ hash }) => hash !== shared);
  await page.reload();
  await expectLines(editor(page), "ABC");
  await page.getByLabel("Examples").selectOption("Hangul");
  await expect(editor(page)).toContainText("가나다");
  await button(page, "Back to my draft").click();
  await expectLines(editor(page), "MINE");

  await page.goto(shared);
  await button(page, "Replace my draft with this").click();
  await page.reload();
  await expect(page).toHaveURL(/#alphabet$/);
  await expectLines(editor(page), "AB");
});

test("a link that cannot be opened says why", async ({ page }) => {
  const good = link("keys", "$.\n..");
  for (const [hash, reason] of [
    [good.slice(0, -6), "incomplete or damaged"],
    [good.replace("/1/", "/2/"), "newer lexwalk"],
    [link("keys", "$".repeat(5_000_000)), "incomplete or damaged"],
  ] as const) {
    await page.goto(hash);
    await expect(page.locator("main > .notice")).toContainText(reason);
    await expect(answer(page)).toHaveText("3");
  }
});

test("the page works where storage is forbidden, and says that it cannot save", async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  });
  await page.goto("#alphabet");
  await paste(editor(page), "ABC");
  await expect(answer(page)).toHaveText("3");
  await expect(page.getByText("could not save")).toBeVisible();
  await page.getByRole("link", { name: "Keys" }).click();
  await page.getByRole("link", { name: "Alphabet" }).click();
  await expectLines(editor(page), "ABC");
});
