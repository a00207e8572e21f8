// The rest that a link or a command names, in this world.
import { houseRules, restLabel, type Rest } from "../../data/house-rules.ts";
import { stockRestNamed } from "../../text/check-link-vocabulary.ts";
import { splitWords } from "../../text/check-link-words.ts";
import { findRest } from "../rests/rest.ts";
import { keyNamed } from "./names.ts";

export interface PreparedRest {
  rest: Rest["key"];
}

/** Reads what follows `/rest`: a key or a name. A stock rest answers to its stock name in every language. */
export function resolveRest(text: string): PreparedRest {
  const name = splitWords(text)
    .map(({ value }) => value)
    .join(" ");
  const keys = houseRules().rests.map(({ key }) => key);
  const key = keyNamed(name, keys, restLabel, stockRestNamed(name));
  return { rest: findRest(key ?? name).key };
}
