import type { SolverName } from "../../../core/types.ts";
import type { Work } from "../store/work.ts";
import type { Example, Examples } from "./index.ts";

/** Lines are parted by `/`. */
function example(en: string, ko: string, lines: string, options: Work["options"] = {}): Example {
  return { name: { en, ko }, work: { text: lines.replaceAll("/", "\n"), options } };
}

export const gridExamples: Record<SolverName, Examples> = {
  alphabet: [
    example("A winding path", "굽이도는 경로", "5 7/SLATESS/PRINGSA/OSSSSET/MBUSCHD/SSFWKSQ"),
    example("The best start", "가장 좋은 시작 칸", "AAAAA/AWALK/ASETI/AGRON", { "--start": "any" }),
    example("Hangul", "한글", "가나다라/나다바마/다아사가/차자나다"),
  ],
  word: [
    example("Jumps of two", "두 칸까지 뛰기", "4 5 2/SOTAR/TXAXS/RSXTA/AXRXT/STARS"),
    example(
      "A count past 32 bits",
      "32비트를 넘는 개수",
      "4 4 3/ABAB/BABA/ABAB/BABA/ABABABABABABABABAB",
    ),
    example("With diagonals", "대각선 허용", "LEVEL/EVELE/VELEV", {
      "--word": "LEVEL",
      "--diagonals": "",
      "--no-revisit": "",
    }),
  ],
  keys: [
    example(
      "Three rounds",
      "세 라운드",
      "1/7 13/*************/..a*$..B..*$*/*..*****.**D*/*..A..b...C.*/****.*****.**/*$.$.*c.E.$.*/*************/0",
    ),
    example(
      "Two maps",
      "지도 두 개",
      "2/3 7/*******/.aA$B$*/*******/0/3 7/*******/.aA$B$*/*******/b",
    ),
    example(
      "A level in its own characters",
      "내 문자로 그린 레벨",
      "##################/# *  ####   L   *#/#  @    +   ######/#k   ####  l#  * #/##################",
      { "--legend": "space=floor,*=document,+=K", "--require-all": "" },
    ),
  ],
  route: [
    example(
      "Keys, then documents",
      "열쇠 먼저, 문서는 나중에",
      "#############/#b..#...#..$#/#.#.A.#.B.#.#/#.###.#.###.#/#$..#@..a#..#/#############",
    ),
    example(
      "Two walkers",
      "두 사람",
      "#############/#@..a.#.b.A@#/#.###.#.###.#/#B.$#.#c#$..#/#############",
    ),
    example(
      "Just the exit",
      "출구까지만",
      "###########/#@..#..$..#/#.#.#.###.#/#a#...A..!#/###########",
      { "--collect": "none" },
    ),
  ],
  find: [
    example("A word search", "낱말 찾기", "OTTERXH/WZYQKAE/LYNXLMR/BADGERO/FOXUVEN", {
      "--words": "otter\nowl\nlynx\nbadger\nheron\nfox\nred deer",
      "--rules": "word-search",
    }),
    example("Boggle", "보글", "T H I S/W A L K/E R D Qu/S N E I", {
      dictionary: "english",
      "--rules": "boggle",
    }),
    example("Hangul", "한글", "호랑이다나/구수달람비/토하고쥐소/가끼래여우", {
      "--words": "호랑이\n수달\n다람쥐\n토끼\n고래\n여우\n나비",
      "--rules": "word-search",
    }),
  ],
  dungeon: [
    example(
      "A key spent on the wrong door",
      "엉뚱한 문에 써 버린 열쇠",
      "#############/#@..#...#..!#/#.a.A.a.#...#/#...#...A...#/##A##########/#.$.#########/#############",
      { "--used-up": "all" },
    ),
    example("A one-way ledge", "일방통행 턱", "#########/#@.>..B!#/#..#..###/#.b#..$.#/#########"),
    example(
      "Two floors",
      "두 층",
      "##############/#@..#1##1..A!#/#.#...##.#####/#...#.##...a.#/##############",
    ),
  ],
};
