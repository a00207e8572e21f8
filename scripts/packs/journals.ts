import * as v from "valibot";
import { ASPECTS } from "../../src/rules/rule-sets.ts";
import manifest from "../../system.json" with { type: "json" };
import { artOf, idOf, LOOSE, record, withLinks, type PackDocument } from "./document.ts";
import { lookUp, type Block, type Journal, type Language, type Sources } from "./sources.ts";

const HTML_FORMAT = 1;
const SORT_STEP = 100_000;
/** In the order of the halves of a word such as `24/12`. */
const RULE_SETS = ["pool", "d20"];

/** The sheet that leaves out what the world does not play (`src/ui/rules-journal.ts`). */
const SHEET = { core: { sheetClass: `${manifest.id}.RulesSheet` } };

const onlyIn = (aspects: string[], tag: string, html: string): string =>
  aspects.length ? `<${tag} data-sc-only="${aspects.join(" ")}">${html}</${tag}>` : html;

const clockId = (key: string): string => idOf("clocks", key);

/** One link for each rule set. Inside `.sc-either`, that of a rule set which the world does not play is out of sight. */
function linksOf({ check, task, cost, clock, danger }: Block, sources: Sources, language: Language): string[] {
  if (!check) return [];
  for (const key of [clock, danger]) if (key) lookUp(sources.adventure.clocks, key);
  const terms = [
    task && `task="${task[language]}"`,
    cost && `cost="${cost[language]}"`,
    clock && `clock=${clockId(clock)}`,
    danger && `danger=${clockId(danger)}`,
  ];
  const links = RULE_SETS.map((rules, half) => {
    const words = check.split(" ").map((word) => word.split("/")[half] ?? word);
    return `[[/check ${[...words, ...terms, rules].filter(Boolean).join(" ")}]]`;
  });
  return [`<span class="sc-either">${links.join(" ")}</span>`];
}

/**
 * A rule's marks follow it in small type, once for a run of rules that share them. Their numbers are its tooltip.
 * Players are only told what is a house rule.
 */
function markOf(run: Block[], { rules: { marks } }: Sources, language: Language): string {
  const origin = run[0]?.from.map((mark) => marks[mark][language]).join(", ");
  const numbers = run.flatMap(({ rule }) => rule ?? []).join(", ");
  const mark = `&nbsp;<span class="sc-rule-mark"${numbers && ` title="${numbers}"`}>(${origin})</span>`;
  return origin ? onlyIn(run[0]?.from.includes("houseRule") ? [] : ["gm"], "span", mark) : "";
}

/** Cuts a list before each block that does not belong to the one before it. */
function runsOf(blocks: Block[], belongs: (block: Block, first: Block) => boolean): [Block, ...Block[]][] {
  const runs: [Block, ...Block[]][] = [];
  for (const block of blocks) {
    const run = runs.at(-1);
    if (run && belongs(block, run[0])) run.push(block);
    else runs.push([block]);
  }
  return runs;
}

function tableHtml(text: string): string {
  const [headings = [], ...rows] = text.split("\n").map((line) => line.split(" | "));
  const row = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;
  return `<table><thead>${row("th", headings)}</thead><tbody>${rows.map((cells) => row("td", cells)).join("")}</tbody></table>`;
}

function framed({ as, picture, icon }: Block, text: string, sources: Sources, language: Language): string {
  if (as === "p" || as === "h2") return `<${as}>${text}</${as}>`;
  if (as === "table") return tableHtml(text);
  if (as === "opening" || as === "aloud") {
    const emblem = icon ? `<img src="${artOf("chapters", icon)}" alt="" width="72" height="72">` : "";
    return `<div class="sc-journal-opening">${emblem}<p>${as === "aloud" ? `<em>${text}</em>` : text}</p></div>`;
  }
  const image = picture ? `<img src="${artOf("tokens", picture)}" alt="" width="56" height="56">` : "";
  const led = `<p><strong>${sources.rules.leads[as][language]}</strong> ${text}</p>`;
  return as === "failure" ? led : `<aside class="sc-journal-box">${image}${led}</aside>`;
}

export function pageHtml(blocks: Block[], sources: Sources, language: Language): string {
  const html = runsOf(blocks, ({ continues }) => continues).map((passage) => {
    const isAlike = (block: Block, first: Block): boolean =>
      String(block.from) === String(first.from) && !block.only.length;
    const parts = runsOf(passage, isAlike).map((run, index) => {
      const texts = run.flatMap((block) => [block[language], ...linksOf(block, sources, language)]);
      return onlyIn(index ? run[0].only : [], "span", texts.join(" ") + markOf(run, sources, language));
    });
    return onlyIn(passage[0].only, "div", framed(passage[0], parts.join(" "), sources, language));
  });
  const phrase = (_match: string, aspect: string, words: string): string =>
    onlyIn([v.parse(v.picklist(ASPECTS), aspect)], "span", words);
  return withLinks(html.join("").replace(/<only (\w+)>(.*?)<\/only>/g, phrase), language);
}

function journalData(id: string, journal: Journal, sources: Sources, language: Language): PackDocument {
  const pages = Object.entries(journal.pages).map(([key, { name, only, blocks }], index) => ({
    ...record("journal.pages", idOf(id, key), id),
    flags: { [manifest.id]: { only } },
    name: name[language],
    type: "text",
    title: { show: true, level: 1 },
    text: { format: HTML_FORMAT, content: pageHtml(blocks, sources, language) },
    sort: (index + 1) * SORT_STEP,
    ownership: { default: -1 },
  }));
  return { ...record("journal", id), ...LOOSE, flags: SHEET, name: journal.name[language], pages };
}

export function rules(sources: Sources, language: Language): PackDocument[] {
  return Object.entries(sources.rules.journals).map(([identifier, journal]) =>
    journalData(idOf("rules", identifier), journal, sources, language),
  );
}

/** Its journal, whose flags list the clocks that starting it opens. */
export function adventure(sources: Sources, language: Language): PackDocument[] {
  const needsClocks = Object.entries(sources.adventure.clocks).map(([key, { name, size }]) => ({
    id: clockId(key),
    name: name[language],
    size,
  }));
  const journal = journalData(idOf("adventure"), sources.adventure, sources, language);
  return [{ ...journal, flags: { ...SHEET, [manifest.id]: { needsClocks } } }];
}
