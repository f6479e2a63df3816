// A worker's stack holds about 5,000 calls, and a flood of a contest's map nests over 10,000.
// So a program that overflows is rewritten to move to a new stack every so many calls, which
// JavaScript Promise Integration provides. Function F becomes three:
//
//   F        if (depth < most) { ++depth; body(arguments); --depth; }
//            else { put the arguments in globals; change_stack(F); get the result from a global; }
//   body     the old F
//   entry    the first function on the new stack, which calls body with those globals
import { deepestRecursion } from "../../runs.ts";
import { Binary, number, section, sized, type Signature } from "./binary.ts";

const callsPerStack = 500;

const integration = WebAssembly as unknown as {
  promising(entry: unknown): () => Promise<unknown>;
  Suspending: new (wait: (index: number) => Promise<void>) => WebAssembly.ImportValue;
};

export const canChangeStacks = "Suspending" in WebAssembly;

/** `change` is the import `change_stack`, and `enter` calls an export on a new stack. */
export function stackChanger(exports: () => WebAssembly.Exports) {
  let stacks = 0;
  const enter = (name: string) => integration.promising(exports()[name])();
  const change = new integration.Suspending(async (index) => {
    if (++stacks * callsPerStack > deepestRecursion) {
      throw new RangeError("Maximum call stack size exceeded");
    }
    await Promise.resolve(); // Leaves the old stack first.
    await enter(`entry${index}`);
    --stacks;
  });
  return { change, enter };
}

const i32 = 0x7f;
const [beginIf, end, returnNow, add, subtract, isLess] = [
  [0x04, 0x40],
  0x0b,
  0x0f,
  0x6a,
  0x6b,
  0x49,
];
const call = (index: number) => [0x10, ...number(index)];
const constant = (value: number) => [0x41, ...number(value)];
const getLocal = (index: number) => [0x20, ...number(index)];
const getGlobal = (index: number) => [0x23, ...number(index)];
const setGlobal = (index: number) => [0x24, ...number(index)];
const codeOf = (...parts: (number | number[] | number[][])[]) => sized([0, ...parts.flat(2), end]);

/** The instruction that makes a 0 of each type: i32, i64, f32, f64 and v128. */
const zeros: Record<number, number[]> = {
  0x7f: [0x41, 0],
  0x7e: [0x42, 0],
  0x7d: [0x43, ...new Uint8Array(4)],
  0x7c: [0x44, ...new Uint8Array(8)],
  0x7b: [0xfd, 0x0c, ...new Uint8Array(16)],
};

export function withStackChanges(program: Uint8Array): Uint8Array<ArrayBuffer> {
  const binary = new Binary(program);
  const signatures = binary.signatures();
  const imports = binary.importNames();
  const types = binary.read(section.function).list((reader) => reader.number());
  const bodies = binary.read(section.code).list((reader) => sized(reader.sized()));
  const firstBody = imports.length + types.length;
  const firstEntry = firstBody + types.length;

  const oldGlobals = binary.read(section.global).number();
  const globals: number[][] = [];
  const newGlobal = (type: number) =>
    oldGlobals + globals.push([type, 1, ...(zeros[type] ?? []), end]) - 1;
  const depth = newGlobal(i32);
  const setDepth = (value: number) => [constant(value), setGlobal(depth)];
  const stepDepth = (step: number) => [getGlobal(depth), constant(1), [step], setGlobal(depth)];

  const functions = types.map((type, index) => {
    const signature = signatures[type] as Signature;
    const locals = signature.parameters.map((_, local) => getLocal(local));
    const parameters = signature.parameters.map(newGlobal);
    const results = signature.results.map(newGlobal);
    const body = call(firstBody + index);
    const front = codeOf(
      [getGlobal(depth), constant(callsPerStack), [isLess], beginIf],
      [...stepDepth(add), ...locals, body, ...stepDepth(subtract), [returnNow, end]],
      [...locals, ...parameters.toReversed().map(setGlobal), ...setDepth(0)],
      [constant(index), call(imports.indexOf("change_stack"))],
      [...setDepth(callsPerStack), ...results.map(getGlobal)],
    );
    const entry = codeOf(parameters.map(getGlobal), body, results.toReversed().map(setGlobal));
    const name = sized(new TextEncoder().encode(`entry${index}`));
    return { front, entry, exported: [...name, 0, ...number(firstEntry + index)] };
  });

  binary.append(section.type, [[0x60, 0, 0]]);
  binary.append(section.function, [...types, ...types.map(() => signatures.length)].map(number));
  binary.append(section.global, globals);
  binary.append(
    section.export,
    functions.map(({ exported }) => exported),
  );
  binary.replace(section.code, [
    ...functions.map(({ front }) => front),
    ...bodies,
    ...functions.map(({ entry }) => entry),
  ]);
  return binary.bytes();
}
