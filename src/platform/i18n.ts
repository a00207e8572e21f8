export type Placeholders = Record<string, string | number>;

/** A name that each reader sees in their language where `key` has a translation, and as written otherwise. */
export interface Label {
  key: string;
  name: string;
}

export function translate(key: string, placeholders: Placeholders = {}): string {
  const texts = Object.entries(placeholders).map(([name, value]): [string, string] => [name, String(value)]);
  return game.i18n.format(key, Object.fromEntries(texts));
}

/** Slow to make, and the language changes only with a reload. */
let plurals: Intl.PluralRules | undefined;

/** Picks `<key>.one` or `<key>.other`, since Foundry has no plurals of its own. */
export function translateCount(key: string, count: number, placeholders: Placeholders = {}): string {
  plurals ??= new Intl.PluralRules(game.i18n.lang);
  const form = `${key}.${plurals.select(count)}`;
  return translate(game.i18n.has(form) ? form : `${key}.other`, { count, ...placeholders });
}

export function labelText({ key, name }: Label): string {
  return key && game.i18n.has(key) ? game.i18n.localize(key) : name;
}

export const labelFor = (key: string): Label => ({ key, name: "" });
export const literalLabel = (name: string): Label => ({ key: "", name });

export const formatNumber = (value: number): string => String(value).replace("-", "−");
export const formatSigned = (value: number): string => (value < 0 ? formatNumber(value) : `+${value}`);

/** One decimal, and never "0 %" or "100 %" for what is merely unlikely or likely. */
export function formatPercent(probability: number): string {
  const digits = Number.isInteger(probability) ? 0 : 1;
  const format = (value: number): string =>
    value.toLocaleString(game.i18n.lang, { style: "percent", minimumFractionDigits: digits });
  if (probability > 0 && probability < 0.001) return `<\u00a0${format(0.001)}`;
  if (probability > 0.999 && probability < 1) return `>\u00a0${format(0.999)}`;
  return format(probability);
}

export function formatList(items: readonly string[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(items);
}

/** By number too, so that the tenth goblin follows the ninth. */
export function compareText(a: string, b: string): number {
  return a.localeCompare(b, game.i18n.lang, { numeric: true });
}

/** For the lines of a history. It is slow to make, so one serves a whole list. */
export const timeFormat = (): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
