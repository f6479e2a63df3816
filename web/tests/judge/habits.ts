// Ways in which contest solutions read, write and recurse. Each reads a number and prints it doubled.
import type { Language } from "../../judge/types.ts";

const python = {
  input: "print(int(input()) * 2)",
  "sys.stdin": "import sys\ninput = sys.stdin.readline\nsys.stdout.write(f'{int(input()) * 2}\\n')",
  "open(0)": "print(int(open(0).read()) * 2)",
  "/dev/stdin": "import sys\nsys.stdin = open('/dev/stdin')\nprint(int(input()) * 2)",
  bytes: "import os\nos.write(1, b'%d\\n' % (int(os.read(0, os.fstat(0).st_size)) * 2))",
  "an unclosed file": "out = open(1, 'w')\nprint(int(input()) * 2, file=out)",
  "exit in main": "if __name__ == '__main__':\n  print(int(input()) * 2)\n  exit()\nprint(0)",
  atexit: "import atexit\nn = int(input())\natexit.register(lambda: print(n * 2))",
  "deep recursion": `import sys
sys.setrecursionlimit(10**6)
def twice(n): return n and twice(n - 1) + 2
print(twice(int(input())))`,
  "a thread for its stack": `import resource, threading
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
threading.stack_size(1 << 26)
threading.Thread(target=lambda: print(int(input()) * 2)).start()`,
  "a memo 80 calls deep": `from functools import lru_cache
@lru_cache(None)
def walks(left): return sum(walks(left - 1) for _ in range(1)) if left else 2
print(int(input()) * walks(80))`,
  "fresh state": `import builtins, collections, os
seen = hasattr(builtins, 'seen') + hasattr(collections, 'seen') + os.path.exists('seen')
builtins.seen = collections.seen = open('seen', 'w')
print(int(input()) * 2 + seen)`,
};

const javascript = {
  "/dev/stdin": "console.log(require('fs').readFileSync('/dev/stdin').toString().trim() * 2)",
  "./dev/stdin": "console.log('%d', require('node:fs').readFileSync('./dev/stdin', 'utf8') * 2)",
  "a path by platform": `#!/usr/bin/env node
const path = process.platform === 'linux' ? 0 : __dirname + '/input.txt'
name = +require('fs').readFileSync(path, { encoding: 'utf8' })
process.stdout.write(name + name + '\\n')`,
  readline: `const lines = [];
require('readline').createInterface({ input: process.stdin, output: process.stdout })
  .on('line', (line) => lines.push(line))
  .on('close', () => { console.log(lines[0] * 2); process.exit(); console.log(0); });`,
  "for await": `(async () => {
  for await (const line of require('readline').createInterface(process.stdin)) console.log(line * 2);
})();`,
  "data and end": `let text = '';
process.stdin.on('data', (chunk) => (text += chunk)).on('end', () => console.log(text * 2));`,
  readSync: `const bytes = Buffer.alloc(99), count = require('fs').readSync(0, bytes, 0, 99, null);
require('fs').writeSync(1, bytes.toString('utf8', 0, count) * 2 + '\\n');`,
  "deep recursion": `const next = [{ step: 1 }]
function twice(n) { return n && twice(n - 1) + 2 }
const viaLoop = n => { let sum = 0
  if (n) next.forEach(({ step }) => { sum = viaLoop(n - step) + 2 })
  return sum }
class Walker { unit = Number(2); walk(n) { return n && next.reduce((sum) => sum + this
  .walk(n - 1), this.unit) } }
function thrower(n, sum) { if (!n) throw sum; try { thrower(n - 1, sum + 1) } catch (e) { throw e + 1 } }
const n = +require('fs').readFileSync(0, 'utf8')
try { thrower(n, 0) } catch (sum) {
  console.log([...new Set([twice(n), viaLoop(n), new Walker().walk(n), sum])].join()) }`,
  "fresh state": `const extra = (globalThis.seen ?? 0) + ([].seen ?? 0);
seen = Array.prototype.seen = 1;
console.log(require('fs').readFileSync(0, 'utf8') * 2 + extra);`,
};

const c = {
  "old C, /dev/stdin, deep recursion and fresh state": `#include <stdio.h>
#include <time.h>
int runs; volatile double sink;
long long twice(int n, double half) { long long r = n ? twice(n - 1, half) : -2; sink = r; return r + 4 * half; }
main() {
  int n, large[1 << 20];
  freopen("/dev/stdin", "r", stdin);
  scanf("%d", &large[clock() & 1023 & runs]);
  printf("%lld\\n", twice(abs(large[0]), 0.5) + runs++);
}`,
};

const cpp = {
  "bits/stdc++.h, ONLINE_JUDGE, cin into an array and deep recursion": `#include <bits/stdc++.h>
using namespace std;
char line[2][20];
int main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  ios::sync_with_stdio(false);
  cin >> line[0] + 1;
  vector<int> seen;
  function<void(int)> visit = [&](int n) { if (n) visit(n - 1), seen.insert(seen.end(), 2, n); };
  try { visit(stoi(line[0] + 1)); } catch (const exception&) { return 1; }
  cout << seen.size() << endl;
}`,
  "C++20": `#include <bit>
#include <cstdio>
int main() { unsigned n; scanf("%u", &n); printf("%u\\n", std::rotl(n, 1)); }`,
};

export const habits: [Language, Record<string, string>][] = [
  ["python", python],
  ["javascript", javascript],
  ["c", c],
  ["c++", cpp],
];
