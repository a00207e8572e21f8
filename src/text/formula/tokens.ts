// Teaches jsep the two words that formulas have and JavaScript lacks: `@name` and dice.
import jsep from "jsep";
import { isTargetName } from "./words.ts";

const NAME = /^@((?:\p{L}+\.)?[\p{L}\p{M}\p{N}_]+)/u;
const DICE = /^(\d*)[dw](\d+)(?![\p{L}\p{N}_.])/iu;

const keyOf = ([, name = ""]: RegExpExecArray): string => name.replaceAll("_", "-");

jsep.hooks.add("gobble-token", function (env) {
  const rest = this.expr.slice(this.index);
  const name = NAME.exec(rest);
  const dice = DICE.exec(rest);
  if (name) env.node = { type: "Name", key: keyOf(name) };
  if (dice) env.node = { type: "Dice", count: Number(dice[1] || 1), sides: Number(dice[2]) };
  this.index += (name ?? dice)?.[0].length ?? 0;
});

/** Word processors and phones put these in place of the plain signs. */
const plain = (text: string): string =>
  text.replace(/[−–]/g, "-").replace(/[×·]/g, "*").replace(/÷/g, "/").replace(/\s/g, " ");

/** Throws jsep's own error for text that is no expression. */
export const toTree = (text: string): jsep.Expression => jsep(plain(text));

interface Words {
  name: (key: string) => string;
  dice: (count: number, sides: number) => string;
}

/** A formula for reading: names and dice in these words, and the signs as they are printed. */
export function inWords(text: string, words: Words): string {
  let rest = plain(text);
  let said = "";
  while (rest) {
    const [name, dice] = [NAME.exec(rest), DICE.exec(rest)];
    const read = (name ?? dice)?.[0] ?? rest.charAt(0);
    if (name) said += words.name(keyOf(name));
    else if (dice) said += words.dice(Number(dice[1] || 1), Number(dice[2]));
    else said += read.replace("*", "×").replace("-", "−");
    rest = rest.slice(read.length);
  }
  return said;
}

export interface Name {
  /** As written, with `-` for `_`, and without the target's prefix. */
  key: string;
  isTargets: boolean;
}

/** Reads `ziel.rüstung` as well as `target.armour`. Any other prefix stays part of the key. */
export function splitName(written: string): Name {
  const [, owner = "", key = ""] = /^(.+)\.(.+)$/.exec(written) ?? [];
  return isTargetName(owner) ? { key, isTargets: true } : { key: written, isTargets: false };
}

/** The same formula with other names, and with this letter in its dice if one is given. All else stays as typed. */
export function respelled(text: string, rename: (name: Name, written: string) => string, diceLetter?: string): string {
  return text.replace(/@?[\p{L}\p{M}\p{N}_.]+/gu, (word) => {
    const name = NAME.exec(word);
    if (name) return rename(splitName(keyOf(name)), name[0]) + word.slice(name[0].length);
    return diceLetter && DICE.test(word) ? word.replace(/[dw]/i, diceLetter) : word;
  });
}
