// The workloads of bench/runner/speed.cpp, each with the options that it runs with there.

export interface Workload {
  name: string;
  solver: string;
  /** As on the command line. A flag's value is empty. */
  options: Record<string, string>;
}

function each(names: string, solver: string, options: Workload["options"] = {}): Workload[] {
  return names.split(" ").map((name) => ({ name, solver, options }));
}

const words = "word-1 word-2 word-8 word-26";

export function workloads(wordList: string): Workload[] {
  return [
    ...each("alphabet-hard alphabet-evolved", "alphabet"),
    ...each("alphabet-wide", "alphabet", { "--case-sensitive": "" }),
    ...each(`${words} word-far`, "word", { "--mod": "4294967296" }),
    ...each(words, "word", { "--mod": "1000000007" }),
    ...each(words, "word"),
    ...each("keys-open keys-cave keys-maze keys-huge keys-doors", "keys"),
    ...each("boggle", "find", { "--rules": "boggle", "--score": "", "--words": wordList }),
    ...each("route-1 route-4", "route"),
    ...each("dungeon-small dungeon-medium dungeon-large dungeon-huge", "dungeon", {
      "--used-up": "a",
    }),
  ];
}
