// The core speaks of the input in English. These are the clauses that people meet most often.
// Any other stays as it is, and a test fails when the core rewords one of these.
export const clauses: readonly (readonly [english: RegExp, korean: string])[] = [
  [/^expected a grid, but the input is empty$/, "입력이 비어 있습니다"],
  [
    /^expected a row of (\d+) cells?, as on line (\d+), found (\d+) in (.*)$/,
    "$2번째 줄에 따르면 한 행은 $1칸인데 $3칸입니다: $4",
  ],
  [/^if line (\d+) is a title, remove it$/, "$1번째 줄이 제목이면 지우세요"],
  [
    /^expected (\d+) rows?, as line (\d+) says, found the end of the input after (\d+)$/,
    "$2번째 줄에 따르면 $1행이 필요한데 $3행에서 입력이 끝났습니다",
  ],
  [
    /^expected the end of the case, whose size on line (\d+) gives (\d+) rows?, found (.*)$/,
    "$1번째 줄에 따르면 $2행인데 남는 줄이 있습니다: $3",
  ],
  [
    /^row (\d+), column (\d+) is outside the grid of (\d+) rows? and (\d+) columns?$/,
    "$1행 $2열은 $3행 $4열 격자의 밖입니다",
  ],
  [
    /^(--[a-z-]+): expected a whole number from (\d+) to (\d+), found (.*)$/,
    "$1: $2 이상 $3 이하의 정수여야 합니다: $4",
  ],
  [
    /^--start: expected ROW,COL counted from 1, or any, found (.*)$/,
    "--start: 1부터 센 행,열 또는 any여야 합니다: $1",
  ],
  [
    /^expected the word after (\d+) rows?, found the end of the input$/,
    "$1행 다음 줄에 단어가 있어야 합니다",
  ],
  [
    /^expected a size line above the grid and the word below it, or else --word$/,
    "격자 위에 크기를, 아래에 단어를 적거나 옵션에 단어를 넣으세요",
  ],
  [
    /^expected the held keys \(or 0 for none\) after (\d+) rows?, found the end of the input$/,
    "$1행 다음 줄에 가진 열쇠(없으면 0)가 있어야 합니다",
  ],
  [/^--(?:word|held) can stand in for it$/, "옵션에 적어도 됩니다"],
  [
    /^expected (\d+) maps, as the count line says, found the end of the input after (\d+)$/,
    "지도가 $1개라고 적혀 있는데 $2개뿐입니다",
  ],
  [
    /^expected a tile \((.*)\), found (.*)$/,
    "지도에 쓸 수 없는 문자입니다: $2 (쓸 수 있는 문자: $1)",
  ],
  [/^a legend can give it a meaning$/, "옵션에서 이 문자의 뜻을 정할 수 있습니다"],
  [/^expected a start \(@\) on the map, found none$/, "지도에 시작(@)이 없습니다"],
  [
    /^the "@" at (\d+),(\d+) is a second start, but a dungeon has one player$/,
    "$1행 $2열에 시작(@)이 또 있습니다. 던전의 플레이어는 한 명입니다",
  ],
  [
    /^there is nothing to win: the map has no exit \(!\) and no document \(\$\)$/,
    "지도에 출구(!)도 문서($$)도 없어서 깰 목표가 없습니다",
  ],
  [
    /^the "(\d)" at (\d+),(\d+) is a staircase without its pair$/,
    "$2행 $3열의 계단 $1에 짝이 없습니다",
  ],
  [/^a digit must occur twice$/, "같은 숫자가 두 번 나와야 합니다"],
  [
    /^expected a word on each line, but the list is empty$/,
    "목록이 비어 있습니다. 한 줄에 한 단어씩 적으세요",
  ],
  [/^(--[a-z-]+) needs --rules boggle$/, "$1 옵션은 게임이 보글일 때만 쓸 수 있습니다"],
  [/^(\d+) of (\d+) documents cannot be reached$/, "문서 $2개 중 $1개에 닿을 수 없습니다"],
  [/^(\d+) of (\d+) words are missing: (.*)$/, "단어 $2개 중 $1개가 없습니다: $3"],
  [/^in more than one place: (.*)$/, "두 곳 이상에 있는 단어: $1"],
  [/^forbidden, but in the grid: (.*)$/, "나오면 안 되는데 격자에 있는 단어: $1"],
];

export function inKorean(message: string): string {
  const translated = message.split("; ").map((clause) => {
    const known = clauses.find(([english]) => english.test(clause));
    return known ? clause.replace(...known) : clause;
  });
  return translated.join("; ");
}
