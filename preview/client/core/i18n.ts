import { expandObject, getProperty, type Data } from "../../shared/data.ts";
import de from "../lang/de.json" with { type: "json" };
import en from "../lang/en.json" with { type: "json" };
import fr from "../lang/fr.json" with { type: "json" };
import { session } from "./session.ts";
import { mergeObject } from "./utils.ts";

const OWN_WORDS: Record<string, Data> = { de, en, fr };

/** Foundry passes plain text through `localize` too, so only what is shaped like a key can be missing. */
const KEY = /^[A-Z][A-Z0-9_]+(\.[\w-]+)+$/;

async function load(language: string): Promise<Data> {
  const words = expandObject(OWN_WORDS[language] ?? en);
  for (const { path } of session.manifest.languages?.filter(({ lang }) => lang === language) ?? []) {
    mergeObject(words, JSON.parse(await session.environment.readText(`systems/${session.manifest.id}/${path}`)));
  }
  return words;
}

function lookUp(words: Data, key: string): string | undefined {
  const text = getProperty(words, key);
  return typeof text === "string" ? text : undefined;
}

class Localization {
  lang = "en";
  translations: Data = {};
  _fallback: Data = {};

  async initialize(): Promise<void> {
    this.lang = session.environment.language;
    [this.translations, this._fallback] = await Promise.all([load(this.lang), this.lang === "en" ? {} : load("en")]);
  }

  has(key: string, fallback = true): boolean {
    return (lookUp(this.translations, key) ?? (fallback ? lookUp(this._fallback, key) : undefined)) !== undefined;
  }

  localize(key: string, data?: Data): string {
    if (data && session.generation === 14) return this.format(key, data);
    const text = lookUp(this.translations, key);
    if (text === undefined && KEY.test(key)) console.error(`Missing translation (${this.lang}): ${key}`);
    return text ?? lookUp(this._fallback, key) ?? key;
  }

  /** Values are not escaped. */
  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => {
      if (data[name] === undefined) console.error(`The translation ${key} got no value for {${name}}.`);
      return String(data[name]);
    });
  }
}

export const i18n = new Localization();

/** One of the practice table's own words. */
export const say = (key: string, data: Data = {}): string => i18n.format(`PRACTICE.${key}`, data);
