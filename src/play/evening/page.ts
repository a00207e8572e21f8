// A recap as a journal page. Foundry strips SVG and style elements from one, so the chart is a table with bars.
import { formatNumber, translate, type Placeholders } from "../../platform/i18n.ts";
import type { Luck, Moment } from "./moments.ts";
import type { ClockNews, Member, Recap } from "./recap.ts";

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

/** A blank line begins a paragraph. */
function notesHtml(notes: string): string {
  const paragraphs = notes
    .trim()
    .split(/\s*\n\s*\n/)
    .filter(Boolean);
  return paragraphs.map((paragraph) => `<p>${asText(paragraph).replaceAll(/\r?\n/g, "<br>")}</p>`).join("");
}

function momentItem({ name, rival, task, rolled, note, cost, critical, turned }: Moment): string {
  const who = rival ? translate("SC.Recap.against", { who: name, rival }) : name;
  const [title = "", ...aside] = (task ? [task, who, rolled] : [rolled, who]).filter(Boolean).map(asText);
  const facts = [
    turned && say("turned", { from: formatNumber(turned.from), to: formatNumber(turned.to) }),
    critical && asText(translate(`SC.Outcome.${critical}`)),
    note && `<em>${asText(note)}</em>`,
    cost && say("cost", { cost }),
  ];
  const heading = `<p><strong>${title}</strong> <small>${aside.join(" · ")}</small></p>`;
  const tone = cost ? "cost" : (critical ?? "success");
  return `<li>${heading}<p data-outcome="${tone}">${facts.filter(Boolean).join(" · ")}</p></li>`;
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

/** Rounded as it is shown, so that the columns of a row add up. */
const expectedOf = ({ expected }: Luck): number => Math.round(expected * 10) / 10;

const surplusOf = (luck: Luck): number => luck.successes - expectedOf(luck);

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
  const chart = table(
    ["successes", "expected", "luck"],
    ranked.map(({ name, luck }) => [
      name,
      say("outOf", { successes: luck.successes, rolls: luck.rolls }),
      decimal(expectedOf(luck)),
      bar(surplusOf(luck), widest),
    ]),
  );
  return `${chart}<p><small>${say("method")}</small></p>`;
}

export function recapHtml({ isPartial, moments, clocks, members }: Recap, notes = ""): string {
  const parts = [
    isPartial ? `<p><em>${say("partial")}</em></p>` : "",
    notesHtml(notes),
    section("moments", list("ol", moments.map(momentItem)) || `<p>${say("quiet")}</p>`),
    section("clocks", list("ul", clocks.map(clockItem))),
    section("whoWasLucky", luckChart(members)),
    section("gains", gainsTable(members)),
  ];
  return `<div class="sc sc-recap">${parts.join("")}</div>`;
}
