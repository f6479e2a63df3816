import { writeFileSync } from "node:fs";
import { clauses, inKorean } from "../src/text/korean-messages.ts";
import { answer, expect, link, test } from "./fixtures.ts";
import { run } from "./site.ts";

/** PETS and NONE stand for word lists. */
const mistakes = [
  ["alphabet", ""],
  ["alphabet", "AB\nC"],
  ["alphabet", "2 2\nAB"],
  ["alphabet", "2 2\nAB\nCD\nEF"],
  ["alphabet --start 4,4", "AB"],
  ["alphabet --start 4", "AB"],
  ["word", "2 2 1\nAB\nCD"],
  ["word", "AB\nCD"],
  ["word --mod x", "AB"],
  ["keys", ".?\n.."],
  ["keys", "1\n2 2\n..\n.."],
  ["keys", "2\n2 2\n..\n..\n0"],
  ["keys --require-all", "***\n*$*\n***"],
  ["dungeon", "..!"],
  ["dungeon", "@.@!"],
  ["dungeon", "@.."],
  ["dungeon", "@1.!"],
  ["find --words NONE", "CAT"],
  ["find --words PETS --score", "CAT"],
  ["find --words PETS --straight --require-once --forbid PETS", "CATAC"],
] as const;

test("each Korean message translates one that the core really gives", () => {
  const lists = new Map([
    ["PETS", "cat\ndog\n"],
    ["NONE", ""],
  ]);
  for (const [name, text] of lists) writeFileSync(test.info().outputPath(name), text);
  const messages = mistakes.flatMap(([command, input]) => {
    const words = command
      .split(" ")
      .map((word) => (lists.has(word) ? test.info().outputPath(word) : word));
    const lines = run(words, input).stderr.trim().split("\n");
    return lines.map((line) => line.replace(/^lexwalk: ([</][^:]*(:\d+)?: )?/, ""));
  });
  for (const message of messages) expect(inKorean(message)).toMatch(/[가-힣]/);
  const given = messages.flatMap((message) => message.split("; "));
  expect(clauses.filter(([english]) => !given.some((clause) => english.test(clause)))).toEqual([]);
});

test.describe("in a Korean browser", () => {
  test.use({ locale: "ko-KR" });

  test("an error is in Korean, at its line and beside the answer", async ({ page }) => {
    await page.goto(link("alphabet", "2 3\nABC\nDE"));
    const reason = '1번째 줄에 따르면 한 행은 3칸인데 2칸입니다: "DE"';
    await expect(answer(page)).toHaveText("풀지 못함");
    await expect(page.locator(".faulty-line")).toHaveAttribute("data-reason", reason);
    await expect(page.locator(".result .notice")).toContainText(reason);
  });
});
