// A recap as a journal page. Foundry strips SVG and style elements from one, so the chart is a table with bars.
import { formatList, formatNumber, translate, type Placeholders } from "../../platform/i18n.ts";
import type { Episode } from "./episodes.ts";
import { newNarrator } from "./narrator.ts";
import type { ClockNews, Member, Recap } from "./recap.ts";
import { isTurningPoint, type Luck } from "./turns.ts";

/** Nobody counts as lucky or unlucky within this many successes of the odds. */
const ORDINARY_LUCK = 0.75;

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

/** How it went for the party, which colours its margin. */
function toneOf({ group, turns, effects }: Episode): string {
  if (group) return group.succeeded ? "success" : "failure";
  if (effects?.length) return effects.some(({ isHero, isHit }) => isHero && isHit) ? "failure" : "success";
  const turn = turns.find(isTurningPoint);
  if (turn) return turn.critical ?? (turn.cost ? "cost" : "success");
  return turns.some(({ succeeded }) => succeeded) ? "success" : "failure";
}

/** Episodes that follow each other at one task, or with one weapon against one foe, share a heading. */
function storyItems(story: Episode[]): string[] {
  const tell = newNarrator();
  const items: { title: string; scene: string; paragraphs: string[] }[] = [];
  for (const episode of story) {
    const { title, scene } = episode;
    const sentences = tell(episode).map(({ text, isNote }) => (isNote ? `<em>${asText(text)}</em>` : asText(text)));
    const paragraph = `<p data-outcome="${toneOf(episode)}">${sentences.join(" ")}</p>`;
    const last = items.at(-1);
    if (last?.title === title && last.scene === scene) last.paragraphs.push(paragraph);
    else items.push({ title, scene, paragraphs: [paragraph] });
  }
  return items.map(({ title, scene, paragraphs }) => {
    const aside = scene && ` <small>${asText(scene)}</small>`;
    return `<li><p><strong>${asText(title)}</strong>${aside}</p>${paragraphs.join("")}</li>`;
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
  // What reads as 0.0 has no bar.
  const width = Math.abs(surplus) < 0.05 ? 0 : Math.round((Math.abs(surplus) / widest) * 50);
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

export function recapHtml({ isPartial, story, clocks, members }: Recap): string {
  const parts = [
    isPartial ? `<p><em>${say("partial")}</em></p>` : "",
    section("story", list("ol", storyItems(story)) || `<p>${say("quiet")}</p>`),
    section("clocks", list("ul", clocks.map(clockItem))),
    section("whoWasLucky", luckChart(members)),
    section("gains", gainsTable(members)),
  ];
  return `<div class="sc sc-recap">${parts.join("")}</div>`;
}
