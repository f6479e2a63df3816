// What Node's console.log prints, for the values that solutions print.

function inspect(value: unknown, depth: number): string {
  if (typeof value === "string") return depth === 0 ? value : `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  const isList = Symbol.iterator in value;
  if (depth > 2) return isList ? "[Array]" : "[Object]";
  const items = isList
    ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = items.length === 0 ? "" : ` ${items.join(", ")} `;
  return isList ? `[${inside}]` : `{${inside}}`;
}

function substitute(code: string, value: unknown): string {
  if (code === "%s" || typeof value === "bigint") return inspect(value, 0);
  return inspect(code === "%i" ? parseInt(String(value)) : Number(value), 0);
}

export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) {
    return values.map((value) => inspect(value, 0)).join(" ");
  }
  const filled = first.replace(/%[%sdif]/g, (code) => {
    if (code === "%%") return "%";
    return rest.length === 0 ? code : substitute(code, rest.shift());
  });
  return [filled, ...rest.map((value) => inspect(value, 0))].join(" ");
}
