// Splits a link into words, whatever quotes a text editor has left in it. Names and options may be several words long
// and need no quotes, so it takes knowing them to see where they end.

export interface Word {
  /** Blank for a word without `=`. */
  key: string;
  value: string;
  quoted: boolean;
  /** Its quote is never closed. */
  open: boolean;
  source: string;
}

/** Editors curl quotes either way round, and sometimes only one of the two. An apostrophe closes nothing. */
const QUOTED = [
  /"(?:\\.|[^\\"])*"/,
  /["„“”](?:\\.|[^\\"“”])*["“”]/,
  /[«»](?:\\.|[^\\«»])*[«»]/,
  /['‚‘’](?:\\.|[^\\])*?['‘’]/,
].map(({ source }) => source);
const WORD = new RegExp(String.raw`(?:([\p{L}\w]{1,20}) ?= ?)?(?:(${QUOTED.join("|")})(?![^ ,])|(\S+))`, "gu");

export function splitWords(text: string): Word[] {
  const spaced = text.replace(/[\u00ad\u200b]/g, "").replace(/\s+/g, " ");
  return [...spaced.matchAll(WORD)]
    .map(([source, key = "", quoted, bare = ""]) => ({
      key,
      value: quoted ? unescape(quoted.slice(1, -1)).trim() : bare.replace(/,$/, ""),
      quoted: Boolean(quoted),
      open: /^["„“”«»'‚‘’]/.test(bare),
      source,
    }))
    .filter(({ source }) => source !== ",");
}

const unescape = (text: string): string => text.replace(/\\([^\p{L}\p{N} ])/gu, "$1");

/** Backslashes also keep Foundry from seeing a link of its own, an address or an entity in the text. */
export function quote(text: string): string {
  return `"${text.replace(/\s+/g, " ").replace(/["\\[\]]|(?<=:)\/|(?<=&#?\w+);/g, "\\$&")}"`;
}

const LONGEST_PHRASE = 6;

interface Phrase {
  start: number;
  length: number;
  text: string;
}

const isLoose = ({ key, quoted, open, value }: Word): boolean => !key && !quoted && !open && /^\p{L}/u.test(value);

/** Every run of loose words, longest first. */
function phrasesIn(words: readonly Word[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (let length = LONGEST_PHRASE; length > 0; length--) {
    for (let start = 0; start + length <= words.length; start++) {
      const run = words.slice(start, start + length);
      if (run.every(isLoose)) phrases.push({ start, length, text: run.map(({ value }) => value).join(" ") });
    }
  }
  return phrases;
}

function joined(words: readonly Word[], { start, length, text }: Phrase, quoted: boolean): Word[] {
  return words.toSpliced(start, length, { key: "", value: text, source: text, quoted, open: false });
}

type Test = (phrase: string) => boolean;

/**
 * Quotes the longest name, so that "Target practice" is no option.
 * Of equals, it takes one that can be nothing else.
 */
export function quoteName(words: readonly Word[], isName: Test, isOption: Test): readonly Word[] {
  const names = phrasesIn(words).filter(({ text }) => isName(text));
  const name = names.find(({ text, length }) => length === names[0]?.length && !isOption(text)) ?? names[0];
  return name ? joined(words, name, true) : words;
}

/** Makes one word of each option that has several, such as "Sehr schwer". */
export function joinOptions(words: readonly Word[], isOption: Test): readonly Word[] {
  const option = phrasesIn(words).find(({ text, length }) => length > 1 && isOption(text));
  return option ? joinOptions(joined(words, option, false), isOption) : words;
}

/** Gives a key all the words of its value, as in `need=un seul`. `takesOption` says of which keys that is safe. */
export function joinValues(words: readonly Word[], takesOption: Test, isOption: Test): readonly Word[] {
  for (const rest of phrasesIn(words)) {
    const word = words[rest.start - 1];
    if (!word?.key || word.quoted || !takesOption(word.key) || !isOption(`${word.value} ${rest.text}`)) continue;
    const whole = { ...word, value: `${word.value} ${rest.text}`, source: `${word.source} ${rest.text}` };
    return joinValues(words.toSpliced(rest.start - 1, rest.length + 1, whole), takesOption, isOption);
  }
  return words;
}
