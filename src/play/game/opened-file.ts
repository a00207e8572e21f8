// A game file that a GM has picked. Only the house-rules window loads this, and the parser with it.
import { orRefusal, Refusal } from "../../platform/refusal.ts";
import { decodeText } from "../../text/bytes.ts";
import { JsonMistake, lineOfPath, parseJson } from "../../text/json-mistakes.ts";
import type { Game } from "./export.ts";
import { gameIn, requireSmall } from "./file.ts";

function dataIn(text: string): unknown {
  if (!text.includes("{")) throw new Refusal("SC.GameFile.foreign");
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof JsonMistake)) throw error;
    throw new Refusal(`SC.GameFile.${error.cause}`, { line: error.line, found: error.found });
  }
}

/** A mistake is refused with its cause and its line. */
export async function readGameFile(file: File): Promise<Game> {
  requireSmall(file.size);
  const text = (await decodeText(new Uint8Array(await file.arrayBuffer()))) ?? "";
  const read = orRefusal(() => gameIn(dataIn(text)));
  if (!(read instanceof Refusal)) return read;
  const { message: reason, placeholders } = read;
  if (!placeholders.path) throw new Refusal("SC.GameFile.refused", { name: file.name, reason });
  const line = lineOfPath(text, String(placeholders.path));
  throw new Refusal("SC.GameFile.refusedAt", { name: file.name, reason, line });
}
