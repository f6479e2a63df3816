import type { Judgement } from "../../../judge/types.ts";

/** For things that the core names: one that is missing here is shown in the core's own words. */
type Table<Entry> = Partial<Record<string, Entry>>;

function plural(one: string, many: string): (count: string) => string {
  return (count) => (count === "1" ? one : many);
}

const tileKey = "# or * wall, . floor, $ document, a–z key, A–Z door, @ start, ! exit.";

const screens = {
  alphabet: {
    name: "Alphabet",
    title: "The longest path with no letter twice",
    about:
      "Start at the top left and step up, down, left or right, never onto a letter that you have already used. How many cells can one path cover?",
    format: "One row on each line. The first line may give the numbers of rows and columns.",
  },
  word: {
    name: "Word",
    title: "The walks that spell a word",
    about:
      "Start anywhere and move 1 to K cells up, down, left or right. Cells may repeat. How many walks spell the word?",
    format:
      "Rows, columns and K; then the rows; then the word. Or just rows, with the word under Options.",
  },
  keys: {
    name: "Keys",
    title: "Documents behind keys and doors",
    about:
      "Come in anywhere along the edge. A key opens every door of its letter and is never used up. How many documents can be reached?",
    format: `${tileKey} The rows alone will do; in the contest's form the last line has the keys held, or 0.`,
  },
  route: {
    name: "Route",
    title: "The shortest route that collects everything",
    about:
      "Pick up a key of each letter and every document, and end on an exit if there is one. How few steps does it take?",
    format: `${tileKey} Each @ is a walker.`,
  },
  find: {
    name: "Find",
    title: "Words in a word search or Boggle",
    about:
      "See which words of a list lie in the grid, and where. Check a puzzle that you have made, and print its answer key.",
    format:
      "One row on each line. Spaces or commas may part the cells. The words are under Options.",
  },
  dungeon: {
    name: "Dungeon",
    title: "Can a player get stuck?",
    about:
      "Find out whether a level can always be won, or whether a wasted key or a one-way step can lock the player out.",
    format: `${tileKey} < > ^ _ are one-way, and two equal digits are a staircase.`,
  },
  judge: {
    name: "Judge",
    title: "Judge your solution",
    about:
      "Paste a solution. If it is wrong, you get a small input that shows it, and often the reason.",
  },
};

/** A label, and what an empty control stands for. A solver's name in front overrides the rest. */
const optionWords: Table<[label: string, placeholder?: string]> = {
  "--start": ["Start: row,column or any", "1,1"],
  "--word": ["Word", "from the input"],
  "--mod": ["Count modulo", "exact count"],
  "--jump": ["Longest move, K", "1"],
  "word --jump": ["Longest move, K", "from the input"],
  "--diagonals": ["Allow diagonal moves"],
  "--straight": ["Straight lines only"],
  "--no-revisit": ["Use no cell twice"],
  "--held": ["Keys held at the start", "such as ab"],
  "--legend": ["Your own characters", "space=floor,+=A"],
  "--collect": ["Collect", "Default: everything"],
  "--used-up": ["Keys that a door uses up", "letters, or all"],
  "keys --require-all": ["Check that every document and an exit can be reached"],
  "find --require-all": ["Check that every word is in the grid"],
  "dungeon --require-all": ["An exit wins only with every document"],
  "--words": ["Words to find"],
  "--forbid": ["Words that must not appear"],
  "--first-word": ["Take only the first word of each line of a list"],
  "--rules": ["Game", "None"],
  "--min-length": ["Fewest letters", "Boggle: 3"],
  "--plain-q": ["In Boggle, Q is Q and not Qu"],
  "--score": ["Answer with the Boggle score"],
  "--require-once": ["Check that each word lies in exactly one place"],
  "--case-sensitive": ["Tell capitals from small letters"],
  "--ignore-accents": ["Ignore accents"],
  "--bare": ["The input is rows alone, even if it begins with numbers"],
  "--split": ["Blank lines part separate cases"],
  "--time-limit": ["Time limit, seconds", "none"],
  "--memory-limit": ["Memory limit, MiB", "default"],
};

const choices: Table<string> = {
  all: "Everything",
  keys: "Keys",
  documents: "Documents",
  none: "Nothing",
  boggle: "Boggle",
  "word-search": "Word search",
};

const dungeonVerdicts: Table<[verdict: string, meaning: string]> = {
  safe: ["Safe", "whatever the player does, a win stays possible"],
  "soft-lock": ["Soft-lock", "it can be won, but a player can get stuck"],
  unwinnable: ["Unwinnable", "no way of playing wins"],
};

const tiles: Table<string> = {
  wall: "Wall",
  floor: "Floor",
  document: "Document",
  start: "Start",
  door: "Door",
  key: "Key",
  exit: "Exit",
  left: "Left",
  right: "Right",
  up: "Up",
  down: "Down",
  stairs: "Stairs",
};

const judge = {
  problem: "Problem",
  language: "Language",
  seed: "Seed",
  source: "Your solution",
  run: "Judge",
  keys: "Ctrl+Enter judges. Esc, then Tab, leaves the editor.",
  verdict: "Verdict",
  howTitle: "What happens when you press Judge",
  how: [
    "Your code runs here on many inputs, from tiny ones up to the contest's limits.",
    "Its output is compared with the exact answer.",
    "An input that fails is shrunk until you can follow it by hand, and checked against known mistakes.",
  ],
  speedNote:
    "A browser's speed is not the contest's. The time limit here allows for that, but is only a guide.",
  downloads: {
    python: "The first time, Python is downloaded: about 7 MB.",
    javascript: "JavaScript needs no download. Read the input with fs or readline, as in Node.",
    c: "The first time, a compiler is downloaded: about 27 MB. Here a long has 32 bits.",
    "c++":
      "The first time, a compiler is downloaded: about 27 MB. Here a long has 32 bits, and an exception cannot be caught.",
  },
  formats: {
    alphabet:
      "Input: R and C, each from 1 to 20; then R rows of C capitals. Print the number of cells.",
    word: "Input: N and M from 1 to 100, and K from 1 to 5; N rows of M capitals; a word of 1 to 80 capitals. Print the number of walks, which fits in 32 bits.",
    keys: "Input: the number of maps, up to 100. For each: its height and width, from 2 to 100; its rows (* wall, . floor, $ document, A–Z door, a–z key); the keys held, or 0. Print a count for each map.",
  },
  needsCommand: (name: string) =>
    `${name} does not run in a browser. The lexwalk program judges it on your computer:`,
  badSeed: "The seed chooses the tests. It must be a whole number of at most 15 digits.",
  stages: {
    loading: "Loading…",
    compiling: "Compiling…",
    testing: "Running the tests…",
    diagnosing: "Looking for the mistake…",
    shrinking: "Shrinking the input…",
  },
  verdicts: {
    accepted: "Accepted",
    "wrong-answer": "Wrong answer",
    "time-limit": "Time limit exceeded",
    "memory-limit": "Memory limit exceeded",
    "runtime-error": "Runtime error",
    "compile-error": "Compile error",
  },
  passed: (passed: number, tests: number) => `${passed} of ${tests} tests passed`,
  timing: ({ timeLimit, contestTimeLimit }: Judgement) =>
    `A test may take ${timeLimit} s here, and ${contestTimeLimit} s in the contest.`,
  noProof: "That is evidence, and no proof. Another seed brings other tests.",
  expected: "Expected",
  got: "Your output",
  errors: "Error output",
  compiler: "Compiler messages",
  nothing: "(nothing)",
  openUnderSolve: "Open this input under Solve",
  copyInput: "Copy the input",
  outdated: "The code has changed since this verdict.",
  failed: "The judge could not run. Check the connection and try again.",
};

export const english = {
  screens,
  solve: "Solve",
  switchTheme: "Switch between light and dark",
  privacy: "Everything runs in this browser. Nothing that you type leaves your device.",
  licences: "Licences",
  runtimeLicences: "Licences of the judge's runtimes",

  examples: "Examples",
  copyLink: "Copy link",
  linkCopied: "Link copied. It holds the input and the options.",
  tooLargeForLink: "This is too large for a link. Share it as a file.",
  linkFaults: {
    damaged: "This link is incomplete or damaged, so its contents were not opened.",
    newer: "This link was made by a newer lexwalk, so its contents were not opened.",
  },
  besideDraft: "You are looking at a link or an example. Your own draft is kept.",
  backToDraft: "Back to my draft",
  replaceDraft: "Replace my draft with this",
  notSaved: "The browser could not save this work, so a reload will lose it.",
  copied: "Copied.",
  copyByHand: "Copy this:",
  copyCommand: "Copy the command",

  input: "Input",
  modeSwitch: "Way of editing",
  modes: { type: "Type", paint: "Paint" },
  openFile: "Open file",
  openList: "Open list",
  fileOpened: "The file has replaced the text.",
  fileTooLarge: (name: string, megabytes: number) =>
    `${name} is over ${megabytes} MB. Use the command line for it.`,
  fileNotText: (name: string) =>
    `${name} is not UTF-8 text. Save it as plain text or CSV in UTF-8.`,
  undo: "Undo",
  paint: {
    brush: "Brush",
    letter: "Letter to paint",
    which: "Which",
    tiles,
    cells: "Cells",
    rows: "Rows",
    columns: "Columns",
    addRow: "Add a row",
    removeRow: "Remove the last row",
    addColumn: "Add a column",
    removeColumn: "Remove the last column",
    hint: "Click or drag to paint. Or move with the arrow keys, and type a cell or paint it with Space.",
    impossible:
      "Painting needs plain rows of equal length, with at most 10,000 cells. Choose Type to edit this input.",
  },

  options: "Options",
  moreOptions: "More options",
  optionWords,
  choices,
  useDictionary: "Use the built-in list of English words",
  sameByCommand: "The same on the command line:",

  answer: "Answer",
  units: {
    alphabet: plural("cell on the longest path", "cells on the longest path"),
    word: plural("walk spells the word", "walks spell the word"),
    keys: plural("document within reach", "documents within reach"),
    route: plural("step on the shortest route", "steps on the shortest route"),
    find: plural("point", "points"),
    words: plural("word found", "words found"),
  },
  dungeonVerdicts,
  noRoute: "there is no such route",
  noAnswer: "Not solved",
  fromCore: (message: string) => message,
  checkInput: "check the input and the options",
  goToLine: (line: number) => `Go to line ${line}`,
  crashed: "The solver could not run. The connection or the memory may have given out.",
  checksPassed: "Every check passes.",
  checkFailed: (reason: string) => `Check failed: ${reason}`,
  solving: "Solving…",
  drawing: "Drawing…",
  bounds: (least: number, most: number) => `The answer is from ${least} to ${most}.`,
  stop: "Stop",
  stopped: "Stopped",
  stops: {
    none: "",
    cancelled: "",
    "time-limit": "at the time limit",
    "memory-limit": "at the memory limit",
  },
  solveAgain: "Solve again",
  picture: "Picture",
  noPicture: "The picture does not fit within the limits.",
  caseOf: (number: number, count: number) => `Case ${number} of ${count}`,
  previousCase: "Previous case",
  nextCase: "Next case",
  download: (form: string) => `Download ${form}`,
  printKey: "Print answer key",
  answerKey: (title: string) => `Answer key: ${title}`,
  steps: {
    play: "Play",
    pause: "Pause",
    first: "First step (Home)",
    previous: "Previous step (←)",
    next: "Next step (→)",
    whole: "Whole picture (End)",
    slider: "Step",
    speed: "Speed",
    all: "Result",
    zoom: "Zoom in",
    present: "Fill the window",
    leave: "Back to the page (Esc)",
  },
  judge,
};

export type Phrases = typeof english;
