import { resized, sheetOf, textOf } from "../src/paint/sheet.ts";
import { answer, button, editor, expect, expectLines, link, test } from "./fixtures.ts";

test("a resized sheet keeps its form and the lines around it", () => {
  for (const [before, after] of [
    ["AB\nCD\n", "AB.\n"],
    ["2 2 5\nAB\nCD\nAB", "1 3 5\nAB.\nAB"],
    ["1\n2 2\n**\n.$\n0", "1\n1 3\n**.\n0"],
    ["Qu E\nA T", "Qu E ."],
    ["17,-1\n17,17", "17,-1,."],
    ["#  #\n####", "#  "],
    ["e\u0301가\nAB", "e\u0301가."],
  ] as const) {
    const sheet = sheetOf(before);
    expect(sheet && textOf(sheet)).toBe(before);
    expect(sheet && textOf(resized(sheet, 1, 3, "."))).toBe(after);
  }
  for (const text of ["", "AB\nC", '["AB"]', "A".repeat(10_001)])
    expect(sheetOf(text)).toBeUndefined();
});

test("a drag paints a map in the map's own walls", async ({ page }) => {
  await page.goto(link("route", "@..$\n....\n####"));
  await expect(answer(page)).toHaveText("3");
  await page.getByRole("radio", { name: "Paint" }).check();
  const cells = page.getByRole("gridcell");
  await cells.nth(1).dragTo(cells.nth(5));
  await expect(answer(page)).toHaveText("-1");
  await page.getByRole("radio", { name: "Key" }).check();
  await page.getByLabel("Which").selectOption({ label: "c" });
  await cells.nth(4).click();
  await page.getByRole("radio", { name: "Door" }).check();
  await cells.nth(5).click();
  await expect(answer(page)).toHaveText("5");
  await page.getByRole("radio", { name: "Type" }).check();
  await expectLines(editor(page), "@#.$\ncC..\n####");
});

test("the keyboard paints letters, and the size line follows a new column", async ({ page }) => {
  await page.goto(link("alphabet", "2 2\nAA\nAA"));
  await page.getByRole("radio", { name: "Paint" }).check();
  await page.getByRole("grid").press("ArrowRight");
  await page.keyboard.type("BDC");
  await expect(answer(page)).toHaveText("4");
  await page.getByLabel("Letter to paint").fill("하");
  await button(page, "Add a column").click();
  await expect(answer(page)).toHaveText("5");
  await page.getByRole("radio", { name: "Type" }).check();
  await expectLines(editor(page), "2 3\nAB하\nDC하");
});

test("a map stays paintable while it is not yet legal", async ({ page }) => {
  await page.goto(link("dungeon", "@.#.!"));
  await page.getByRole("radio", { name: "Paint" }).check();
  await page.getByRole("radio", { name: "Stairs" }).check();
  await page.getByRole("gridcell").nth(1).click();
  await expect(answer(page)).toHaveText("Not solved");
  await page.getByRole("gridcell").nth(3).click();
  await expect(answer(page)).toHaveText("Safe");
});
