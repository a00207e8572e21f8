// A recap as a journal page. Foundry strips SVG and style elements from one, so the chart is a table with bars.
import { formatList, formatNumber, translate, type Placeholders } from "../../platform/i18n.ts";
import type { ClockNews, Member, Recap } from "./recap.ts";
import type { Luck, Turn } from "./turns.ts";

/** Nobody counts as lucky or unlucky within this many successes of the odds. */
const ORDINARY_LUCK = 0.5;

/** A journal makes links and rolls of `@UUID[…]` and `[[…]]`. An invisible word joiner keeps users' text as text. */
const asText = (text: string): string => foundry.utils.escapeHTML(text).replaceAll("[", "\u2060[");

const say = (key: string, placeholders?: Placeholders): string => asText(translate(`SC.Recap.${key}`, placeholders));

const decimal = (value: number, signDisplay: "auto" | "exceptZero" = "auto"): string =>
  value
    .toLocaleString(game.i18n.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay })
    .replace("-", "−");

const section = (title: string, body: string): string => body && `<h2>${say(title)}</h2>${body}`;

const list = (tag: "ol" | "ul", items: string[]): string => (items.length ? `<${tag}>${items.join("")}</${tag}>` : "");

function table(heads: string[], rows: [name: string, ...cells: string[]][]): string {
  const head = ["who", ...heads].map((key) => `<th scope="col">${say(key)}</th>`).join("");
  const body = rows.map(
    ([name, ...cells]) => `<tr><th scope="row">${asText(name)}</th><td>${cells.join("</td><td>")}</td></tr>`,
  );
  return rows.length ? `<table><thead><tr>${head}</tr></thead><tbody>${body.join("")}</tbody></table>` : "";
}

function told({ name, critical, note, cost, turned }: Turn): string {
  const sentences = [
    turned && say("turned", { name, from: formatNumber(turned.from), to: formatNumber(turned.to) }),
    critical && say(turned ? "turnedCritical" : critical, { name }),
    cost && say(critical ? "stillCost" : "cost", { name, cost }),
    note && `<em>${asText(note)}</em>`,
  ];
  return `<p data-outcome="${critical ?? (cost ? "cost" : "success")}">${sentences.filter(Boolean).join(" ")}</p>`;
}

/** Turns that follow each other at one task, as in a group check, are told under one heading. */
function storyItems(turns: Turn[]): string[] {
  const episodes: { title: string; turns: Turn[] }[] = [];
  for (const turn of turns) {
    const title = turn.task || turn.scene;
    const last = episodes.at(-1);
    if (last?.title === title) last.turns.push(turn);
    else episodes.push({ title, turns: [turn] });
  }
  return episodes.map(({ title, turns }) => {
    const scenes = [...new Set(turns.map(({ scene }) => scene))].filter((scene) => scene !== title);
    const aside = scenes.length ? ` <small>${asText(scenes.join(" · "))}</small>` : "";
    return `<li><p><strong>${asText(title)}</strong>${aside}</p>${turns.map(told).join("")}</li>`;
  });
}

function clockItem({ name, size, value }: ClockNews): string {
  const segments = `<span aria-hidden="true">${"●".repeat(value)}${"○".repeat(size - value)}</span>`;
  return `<li><p>${say(value < size ? "clock" : "clockFull", { name, size, value })} ${segments}</p></li>`;
}

/** A column that would be all zeros is left out. */
function gainsTable(members: Member[]): string {
  const columns = (["earned", "spent", "experience"] as const).filter((key) => members.some((member) => member[key]));
  if (!columns.length) return "";
  return table(
    columns,
    members.map((member) => [member.name, ...columns.map((key) => formatNumber(member[key]))]),
  );
}

const surplusOf = ({ successes, expected }: Luck): number => successes - expected;

/** From the middle: to the right for more successes than the odds gave, to the left for fewer. */
function bar(surplus: number, widest: number): string {
  const width = Math.round((Math.abs(surplus) / widest) * 50);
  const [outcome, from] = surplus < 0 ? ["failure", 50 - width] : ["success", 50];
  const filled = `<span data-outcome="${outcome}" style="margin-left:${from}%;width:${width}%"></span>`;
  return `<span class="sc-luck">${filled}</span> ${decimal(surplus, "exceptZero")}`;
}

function luckChart(members: Member[]): string {
  const ranked = members.filter(({ luck }) => luck.rolls).sort((a, b) => surplusOf(b.luck) - surplusOf(a.luck));
  if (!ranked.length) return "";
  const widest = Math.max(1, ...ranked.map(({ luck }) => Math.abs(surplusOf(luck))));
  const verdict = (key: string, sign: number): string => {
    const names = ranked.filter(({ luck }) => sign * surplusOf(luck) > ORDINARY_LUCK).map(({ name }) => name);
    return names.length ? say(key, { names: formatList(names) }) : "";
  };
  const chart = table(
    ["successes", "expected", "luck"],
    ranked.map(({ name, luck }) => [
      name,
      say("outOf", { successes: luck.successes, rolls: luck.rolls }),
      decimal(luck.expected),
      bar(surplusOf(luck), widest),
    ]),
  );
  const verdicts = `${verdict("lucky", 1)} ${verdict("unlucky", -1)}`.trim() || say("fair");
  return `<p>${verdicts}</p>${chart}<p><small>${say("method")}</small></p>`;
}

export function recapHtml({ isPartial, turns, clocks, members }: Recap): string {
  const parts = [
    isPartial ? `<p><em>${say("partial")}</em></p>` : "",
    section("story", list("ol", storyItems(turns)) || `<p>${say("quiet")}</p>`),
    section("clocks", list("ul", clocks.map(clockItem))),
    section("whoWasLucky", luckChart(members)),
    section("gains", gainsTable(members)),
  ];
  return `<div class="sc sc-recap">${parts.join("")}</div>`;
}
