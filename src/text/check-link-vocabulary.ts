// The words of a link in German, French and English. A client holds its own language's strings only, but must read
// a link that was written in another.
import { fold } from "./identifier.ts";

const OPTIONS = {
  rules: "Regeln, règles",
  d20: "W20",
  pool: "dice pool, Würfelpool, réserve, réserve de dés",
  skill: "Fertigkeit, compétence",
  attribute: "Attribut",
  difficulty: "dc, Schwierigkeit, difficulté",
  modifier: "Modifikator, modificateur",
  conditions: "condition, Bedingung, Bedingungen",
  task: "Aufgabe, tâche",
  cost: "Komplikation, Haken, contrepartie",
  harm: "damage, Schaden, dégâts",
  gives: "gibt, Zustand, Zustände, donne, état, états",
  half: "halb, Hälfte, moitié",
  resource: "Ressource",
  clock: "Uhr, horloge",
  danger: "Gefahr, Gefahrenuhr",
  or: "oder, ou",
  against: "gegen, contre",
  opposed: "vergleichend, opposition, opposé",
  hidden: "verborgen, caché, cachée",
  shown: "offen, sichtbar, visible",
  decisive: "entscheidend, décisif, décisive",
  minor: "Routine, Routineaufgabe, mineur, mineure, tâche mineure",
  spell: "resistsSpell, Zauber, sort",
  practice: "Übung, entraînement",
  advantage: "Vorteil, avantage",
  disadvantage: "Nachteil, désavantage",
  visibility: "Sichtbarkeit, visibilité",
  public: "öffentlich",
  gm: "to the GM, SL, an die SL, MJ, au MJ",
  blind: "verdeckt, aveugle, à l’aveugle",
  self: "only me, nur für mich, pour moi",
  need: "nötig, requis",
  all: "alle, tous",
  any: "einer, un seul",
  majority: "Mehrheit, majorité",
  each: "jeder, einzeln, chacun",
  true: "ja, oui",
  false: "nein, non",
};

const STOCK_RUNGS = {
  obvious: "Trivial, Évident",
  easy: "Leicht, Facile",
  average: "Mittel, Moyen",
  hard: "Schwer, Difficile",
  veryHard: "Sehr schwer, Très difficile",
  unthinkable: "Undenkbar, Impensable",
  impossible: "Unmöglich",
};

const STOCK_CONDITIONS = {
  shaken: "Verunsichert, Ébranlé",
  helped: "Unterstützt, Aidé",
  asleep: "Schlafend, Endormi",
  frightened: "Verängstigt, Effrayé",
  stunned: "Benommen, Étourdi",
  prone: "Am Boden, À terre",
  restrained: "Festgehalten, Entravé",
  blinded: "Geblendet, Aveuglé",
  poisoned: "Vergiftet, Empoisonné",
  exhausted: "Erschöpft, Épuisé",
  inspired: "Beflügelt, Galvanisé",
  bleeding: "Blutend, Saignement",
};

const STOCK_RESTS = {
  short: "Short rest, kurz, Kurze Rast, court, Repos court",
  night: "Night’s rest, Nacht, Nachtruhe, nuit, Nuit de repos",
};

function keysBySpelling(table: Record<string, string>): Map<string, string> {
  const entries = Object.entries(table);
  return new Map(entries.flatMap(([key, others]) => [key, ...others.split(",")].map((word) => [fold(word), key])));
}

const options = keysBySpelling(OPTIONS);
const rungs = keysBySpelling(STOCK_RUNGS);
const conditions = keysBySpelling(STOCK_CONDITIONS);
const rests = keysBySpelling(STOCK_RESTS);

/** The English word for an option or one of its values. Any other word comes back in lower case. */
export const canonical = (word: string): string => options.get(fold(word)) ?? word.toLowerCase();

/** The key of the stock rung that has this name in one of the languages. */
export const stockRungNamed = (name: string): string | undefined => rungs.get(fold(name));

/** The key of the stock condition that has this name in one of the languages. */
export const stockConditionNamed = (name: string): string | undefined => conditions.get(fold(name));

/** The key of the stock rest that has this name in one of the languages. */
export const stockRestNamed = (name: string): string | undefined => rests.get(fold(name));

/**
 * Whether a link's text may hold a cost, a hazard or the name of a clock, even one that is misspelt or lacks its quotes.
 */
export function mentionsSecret(text: string): boolean {
  const words = (["cost", "clock", "danger", "harm", "gives"] as const).flatMap((key) => [
    key,
    ...OPTIONS[key].split(","),
  ]);
  return words.some((word) => fold(text).includes(fold(word)));
}
