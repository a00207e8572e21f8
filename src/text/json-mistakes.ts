// `JSON.parse` takes a doubled key in silence, and words its errors in the browser's English, often without a place.
import { findNodeAtLocation, parseTree, printParseErrorCode, visit } from "jsonc-parser";

/** Far more than any game file has, and far less than overflows the stack. */
const DEEPEST = 50;
const LONGEST_QUOTE = 30;

export class JsonMistake extends Error {
  constructor(
    override readonly cause: "trailingComma" | "missingComma" | "doubledKey" | "cutOff" | "unexpected",
    readonly line: number,
    /** The key that is doubled, or the text that cannot stand there. */
    readonly found: string,
  ) {
    super(`${cause} in line ${line}`);
  }
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

/** Throws a `JsonMistake` over the first thing that is wrong. */
export function parseJson(text: string): unknown {
  const fail = (cause: JsonMistake["cause"], offset: number, found = ""): never => {
    throw new JsonMistake(cause, lineAt(text, offset), found.slice(0, LONGEST_QUOTE));
  };
  const open: Set<string>[] = [];
  const begin = (offset: number): void => {
    if (open.push(new Set()) > DEEPEST) fail("unexpected", offset, text.charAt(offset));
  };
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(key, offset) {
        if (open.at(-1)?.has(key)) fail("doubledKey", offset, key);
        open.at(-1)?.add(key);
      },
      onError(code, offset, length) {
        const [before, found] = [text.slice(0, offset).trimEnd(), text.slice(offset, offset + length)];
        const isClosing = found === "]" || found === "}";
        if (!found) fail("cutOff", before.length);
        if (isClosing && before.endsWith(",")) fail("trailingComma", before.length);
        if (!isClosing && printParseErrorCode(code) === "CommaExpected") fail("missingComma", before.length);
        fail("unexpected", offset, found);
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text);
}

/** The line of the value at a dotted path, or of the nearest one around it where that is missing. */
export function lineOfPath(text: string, path: string): number {
  const tree = parseTree(text);
  const steps = path.split(".").map((step) => (/^\d+$/.test(step) ? Number(step) : step));
  const nodes = steps.map((_, last) => tree && findNodeAtLocation(tree, steps.slice(0, last + 1)));
  return lineAt(text, nodes.findLast(Boolean)?.offset ?? 0);
}
