// Cuts a text into lines, and takes their typography and markup off.
import { decodeHTMLStrict } from "entities/decode";
import { Lexer, type Token } from "marked";
import type { Choices, Line } from "./reading.ts";
import { sectionOf, takesNumber, type Vocabulary } from "./vocabulary.ts";

/** A longer line is kept as a note, unread. */
export const LONGEST_LINE = 2000;

interface Markup {
  text: string;
  /** Its level as a heading, or 0. */
  depth: number;
  /** Whether all of it is bold, as a callout's title is, or italic. */
  emphasis: "" | "strong" | "em";
  /** Its indent and the kind of its list marker, or blank. */
  bullet: string;
}

/** It is `afterGap` if it opens a paragraph. */
export type TextLine = Line & Markup & { afterGap: boolean };

/** With plain line ends, spaces, digits and hyphens, and without Excel's hint at the separator: the rows show it. */
export function linesOf(text: string): Line[] {
  const seen = new Map<string, number>();
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .normalize()
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/(?![\t\n\u200d])[\p{Cf}\p{Cc}]/gu, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[‐‑‒]/g, "-")
    .replace(/^"?sep=.*/i, "")
    .split("\n")
    .map((source, index) => {
      seen.set(source, (seen.get(source) ?? 0) + 1);
      return { number: index + 1, height: 1, id: `${seen.get(source)} ${source}`, source };
    });
}

/** After an edit, a choice stays with its line, though an equal line above it has come or gone. */
export function carried(choices: Choices, before: Line[], after: Line[]): Map<string, string> {
  const top = before.findIndex(({ source }, at) => source !== after[at]?.source);
  const kept = new Map(choices);
  const pairs: [Line, Line][] = [];
  for (let back = 1; back <= Math.min(before.length, after.length) - Math.max(top, 0); back++) {
    const [old, now] = [before.at(-back), after.at(-back)];
    if (!old || old.source !== now?.source) break;
    pairs.push([old, now]);
  }
  for (const { id } of pairs.flat()) kept.delete(id);
  for (const [old, now] of pairs) if (choices.has(old.id)) kept.set(now.id, choices.get(old.id) ?? "");
  return kept;
}

/** Foundry's rolls and links to documents, and links to the web. They stay whole in notes. */
const LINK =
  /\[\[(?:\/|\d*d\d)[^[\]]*\]\](?:\{[^{}]*\})?|@\w+\[[^[\]]*\](?:\{([^{}]*)\})?|(?<!!)\[([^[\]]+)\]\(https?:[^\s()]*\)/g;

export const unlinked = (text: string): string =>
  text.replace(LINK, (link, label?: string, webLabel?: string) => label ?? webLabel ?? link);

export const saysSomething = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/**
 * Without links, the punctuation that joins it to its neighbours, a bracket that lost its partner, or quotes around it.
 */
export function bare(text: string): string {
  const trimmed = unlinked(text).replace(
    /^[\s\-–—:=.,;|/)\]>→…]+|(?<![\s\-–—:=.,;|/([>→…])[\s\-–—:=.,;|/([>→…]+$/g,
    "",
  );
  const whole = trimmed.includes("(") === trimmed.includes(")") ? trimmed : trimmed.replace(/^\(|\)$/, "");
  return whole.replace(/^["„“«‘'] ?([^"„“”«»]*?) ?["“”»’']$/, "$1");
}

const childrenOf = (token: Token): Token[] =>
  ("items" in token ? token.items : "tokens" in token && token.tokens) || [];

function wordsOf(token: Token): string {
  const children = childrenOf(token);
  if (token.type === "checkbox") return "";
  if (children.length) return children.map(wordsOf).join("");
  return token.type === "escape" || token.type === "codespan" ? token.text : token.raw;
}

const textOf = (tokens: Token[]): string =>
  decodeHTMLStrict(tokens.map(wordsOf).join("")).replace(/\*\*+/g, "").replace(/\s+/g, " ").trim();

/** Markdown would garble a `LINK`, so a private character stands in for it. Wiki links and tags are no part of it. */
function lexed(source: string, lex: (markdown: string) => Token[]): { tokens: Token[]; text: string } {
  const links = source.match(LINK) ?? [];
  const markdown = source
    .replace(LINK, "\ue000")
    .replace(/\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, "$1")
    .replace(/<\/?(?:b|i|u|em|strong|span|p|div|br|details|summary)\b[^<>]*>|'{3}/g, "");
  const tokens = lex(markdown);
  return { tokens, text: textOf(tokens).replaceAll("\ue000", () => links.shift() ?? "") };
}

/** A table's cell without its markup. */
export const plain = (text: string): string =>
  text.length > LONGEST_LINE ? text : lexed(text, (markdown) => Lexer.lexInline(markdown)).text;

/** How word processors, wikis and Obsidian write what Markdown has too. */
const DIALECTS: [RegExp, string][] = [
  [/^"([^"]*)"$/, "$1"],
  [/^[> ]+/, ""],
  [/^(?:[•◦▪■●○‣·►▶➢➤→✓\uf0b7\uf0a7]\s*|[–—o]\s+|[-–—](?=\p{L})|(?:[a-z]|\(\d+)\)\s+)/u, "- "],
  [/^\[![\w-]+\][+-]? *(.*)/, "**$1**"],
  [/^(?:\[([^[\]]+)\]|--+ ?([^-].*?) ?--+)$/, "**$1$2**"],
  [/(?<=^=*)=(?=.*[^=]=+$)/g, "#"],
  [/^(#+)(?:(?=\p{Lu})| )(.*?)=*$/u, "$1 $2"],
  [/^(#+ |\*\*)\d+\. /, "$1"],
  [/\t+/g, " | "],
];

/** Each line is lexed by itself: Markdown would make one paragraph of a stat block, and code of an indented one. */
export function readMarkup(source: string): Markup {
  if (source.length > LONGEST_LINE) return { text: source, depth: 0, emphasis: "", bullet: "" };
  const markdown = DIALECTS.reduce((text, [pattern, becomes]) => text.replace(pattern, becomes), source.trim());
  const { tokens, text } = lexed(markdown, (line) => Lexer.lex(line));
  const markup: Markup = { text: tokens[0]?.type === "code" ? "" : text, depth: 0, emphasis: "", bullet: "" };
  for (let [token] = tokens; token; [token] = childrenOf(token)) {
    if (token.type === "heading") markup.depth = token.depth;
    if (token.type === "list") markup.bullet = `${source.search(/[^>\s]/)}${token.ordered ? "." : "-"}`;
    if ((token.type === "strong" || token.type === "em") && bare(textOf([token])) === bare(textOf(tokens)))
      markup.emphasis = token.type;
  }
  return markup;
}

/** A row of labels above a row of numbers, as in printed stat blocks, or a line that broke before a number. */
function joined(above: string, below: string, meaning: Vocabulary): string | undefined {
  const cellsOf = (text: string): string[] => text.split(/[|;]/.test(text) ? /[|;]/ : / (?!\()/).filter(bare);
  // A first cell such as "Score" only says that these are the values.
  const [corner = "", ...others] = cellsOf(below);
  const numbers = sectionOf(meaning(corner)) === "attributes" && below.includes("|") ? others : [corner, ...others];
  const opensWithNumber = /^\s*[-–−+]?\d[\d/]*(?! \p{L}|[\d/.\p{L}])/u.test(numbers.join(" "));
  if (!opensWithNumber || above.length > LONGEST_LINE || /(\d[^\p{L}]*|[.!?])$/u.test(above)) return undefined;
  const labels = cellsOf(above).filter((label, at) => at || numbers !== others || takesNumber(meaning(label)));
  const isGrid = labels.length === numbers.length && labels.some((label) => takesNumber(meaning(label)));
  if (isGrid && !/[\d:]/.test(above))
    return labels.map((label, at) => `${label.trim()}: ${numbers[at]?.trim()}`).join(", ");
  return /[\d:]/.test(above) || takesNumber(meaning(above)) ? `${above} ${below}` : undefined;
}

/** One for each line that says something. With a vocabulary, labels are joined to the numbers below them. */
export function textLinesOf(lines: Line[], meaning?: Vocabulary): TextLine[] {
  const read: TextLine[] = [];
  for (const line of lines) {
    const last = read.at(-1);
    const afterGap = !last || last.number + last.height < line.number;
    const markup = readMarkup(line.source);
    const text = last && meaning && joined(last.text, markup.text, meaning);
    if (last && text) Object.assign(last, { text, source: text, height: line.number + 1 - last.number });
    else if (saysSomething(markup.text)) read.push({ ...line, ...markup, afterGap });
    else if (last?.afterGap && !afterGap && !last.depth && !last.bullet && !last.text.includes(": ")) {
      const [underlined] = Lexer.lex(`name\n${line.source.slice(0, LONGEST_LINE)}`);
      if (underlined?.type === "heading") last.depth = underlined.depth;
    }
  }
  return read;
}
