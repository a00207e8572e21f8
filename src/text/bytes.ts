/** The size of a value as it is stored: JSON in UTF-8. */
export const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** The text, or as many of its letters as fit before an ellipsis. */
export function clip(text: string, bytes: number): string {
  if (bytesOf(text) <= bytes) return text;
  let kept = "";
  for (const letter of text) {
    if (bytesOf(`${kept}${letter}…`) > bytes) break;
    kept += letter;
  }
  return `${kept}…`;
}

/** What a workbook, a PDF or an RTF file decodes to. */
const NOT_TEXT = /^(PK\p{Cc}|%PDF|\{\\rtf)|\0\0/u;

/** The detector's confidence in UTF-8 where it has found nothing for or against it. */
const NO_SIGN = 10;

/** A file's bytes as text; null if it is no text. What is not Unicode is read as Western Europe's Windows writes it. */
export async function decodeText(bytes: Uint8Array, encoding?: string): Promise<string | null> {
  // The detector is large, so it is not fetched until a file is opened.
  const { analyse } = await import("chardet");
  // Its other guesses need a long text: in a short one it takes French for Baltic or Japanese.
  const unicode = analyse(bytes).find(({ name, confidence }) => /^UTF-(8|16)/.test(name) && confidence > NO_SIGN)?.name;
  try {
    const text = new TextDecoder(encoding ?? unicode ?? "windows-1252").decode(bytes);
    return NOT_TEXT.test(text) ? null : text;
  } catch {
    return null;
  }
}
