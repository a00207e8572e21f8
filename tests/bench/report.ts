export interface Row {
  measure: string;
  result: string;
  /** Both are left out of a row that has no target. */
  target?: string;
  holds?: boolean;
}

export const figure = (value: number, digits = 0): string =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const size = (measure: string, bytes: number): Row => ({ measure, result: `${figure(bytes)} bytes` });

export function atMost(measure: string, value: number, limit: number, unit = ""): Row {
  const withUnit = (number: number) => `${figure(number)} ${unit}`.trim();
  return { measure, result: withUnit(value), target: `≤ ${withUnit(limit)}`, holds: value <= limit };
}

export function ratio(
  measure: string,
  a: number,
  b: number,
  unit: "ms" | "bytes" | "rows" | "writes",
  limit?: number,
): Row {
  const digits = unit === "ms" ? 1 : 0;
  const result = `${figure(a / b, 2)} × (${figure(a, digits)} / ${figure(b, digits)} ${unit})`;
  return { measure, result, ...(limit && { target: `≤ ${limit} ×`, holds: a / b <= limit }) };
}

/** A Markdown table, aligned as Prettier would. */
export function toTable(rows: Row[]): string {
  const verdict = ({ holds }: Row) => (holds === undefined ? "" : holds ? "holds" : "**missed**");
  const head = ["Measure", "Result", "Target", "Verdict"];
  const body = rows.map((row) => [row.measure, row.result, row.target ?? "", verdict(row)]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column]!.length)));
  const lines = [head, widths.map((width) => "-".repeat(width)), ...body];
  return lines
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(" | ")} |`)
    .join("\n");
}
