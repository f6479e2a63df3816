// A right solution. The path has no leading slash on purpose: the contest allows that.
const rows = require("fs").readFileSync("./dev/stdin", "utf8").trim().split("\n").slice(1);
const lastUsed = rows.map((row) => Array(row.length).fill(0));

function longest(row, column, usedBefore) {
  if (row < 0 || column < 0 || row >= rows.length || column >= rows[0].length) return 0;
  const used = usedBefore | (1 << (rows[row].charCodeAt(column) - 65));
  if (used === usedBefore || used === lastUsed[row][column]) return 0;
  lastUsed[row][column] = used;
  const upOrDown = Math.max(longest(row + 1, column, used), longest(row - 1, column, used));
  return 1 + Math.max(upOrDown, longest(row, column + 1, used), longest(row, column - 1, used));
}

console.log(longest(0, 0, 0));
