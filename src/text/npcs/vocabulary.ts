// What the words of a stat block mean, in German, French and English alike.
import { fold } from "../identifier.ts";

/** Each entry lists its spellings, parted by spaces and without accents. */
const WORDS = {
  section: {
    name: "name nom npc nsc pnj npcname nscname nomdupnj character charakter figur personnage bezeichnung",
    concept: "concept konzept role rolle beruf profession metier occupation",
    notes: "notes note notiz notizen description beschreibung remarques bemerkung bemerkungen kommentar commentaire",
    attributes:
      "attributes attribute attribut attributs attr eigenschaften eigenschaft werte wert stats stat value score " +
      "caracteristiques caracteristique carac caracs valeur",
    skills: "skills skill fertigkeiten fertigkeit fahigkeiten talente competences competence",
    advantages:
      "advantages advantage vorteile vorteil avantages avantage atouts vorundnachteile vornachteile " +
      "vorteileundnachteile vorteilenachteile advantagesanddisadvantages avantagesetdesavantages",
    disadvantages: "disadvantages disadvantage nachteile nachteil desavantages desavantage defauts",
    gear: "gear equipment inventory ausrustung inventar equipement inventaire materiel weapons weapon waffen waffe armes arme",
    attacks: "attack attacks angriff angriffe attaque attaques",
    powers: "powers power spells spell zauber zauberspruche krafte pouvoirs pouvoir sorts sortileges",
  },
  points: {
    health:
      "health hp hitpoints life leben lebenspunkte gesundheit trefferpunkte lp lep tp sante vie pv pdv pointsdevie",
    chance: "chance chancepoints gluck gluckspunkte pointsdechance",
  },
  training: {
    untrained: "untrained ungeubt novice",
    experienced: "experienced erfahren experimente experimentee",
    passion: "passion leidenschaft",
  },
};

/** Usual words of GMs' notes that name neither an NPC nor a skill. A world's own names go before them. */
const TOPICS = {
  /** The values after these count. */
  group:
    "physical mental social body mind actions reactions abilities specialabilities special traits " +
    "defence defense tactics statblock statistics korperlich geistig sozial korper geist aktionen " +
    "sonderfertigkeiten besonderheiten verteidigung taktik spielwerte kampfwerte physique corps esprit " +
    "capacites capacitesspeciales tactique statistiques profil",
  /** What follows these is noted, numbers too. */
  aside:
    "age xp exp experience level cr challenge ac armor armour armorclass speed initiative ini damage size height " +
    "weight gold money page room count saves save savingthrows senses languages phase chapter kapitel chapitre scene szene mod modifier bonus " +
    "appearance personality background history secret secrets motive loot alter ep ap erfahrung stufe rk rs rustung " +
    "rustungsklasse tempo bewegung schaden grosse gewicht geld seite raum anzahl sprachen aussehen " +
    "personlichkeit hintergrund geheimnis motiv beute px niveau ca classedarmure armure vitesse degats taille poids or argent " +
    "nombre langues apparence personnalite histoire butin",
};

/** The words of a title that stands above NPCs. */
export const TITLE = /\b(?:npcs|nscs?|pnjs?|liste?|kapitel|chapter|chapitre|szene|scene|scène)\b/i;

/**
 * Other names of stock things, by key. A client holds its own language's strings only, so the others are repeated here;
 * a test compares them. Money is not "gold" or "copper": in a world of silver, those are other sums.
 */
const STOCK_NAMES = new Map(
  Object.entries({
    "attribute.strength": "starke force st kk kraft",
    "attribute.dexterity": "geschicklichkeit dexterite ge gs gesch geschick",
    "attribute.constitution": "konstitution ko konst const",
    "attribute.intelligence": "intelligenz in intel intell",
    "attribute.willpower": "willenskraft volonte wi wk wp wille",
    "attribute.charisma": "charisme ch",
    "points.armour": "armor rustung rustungsschutz rs armure",
    "points.money": "geld argent purse geldbeutel borse bourse coins munzen",
    "gear.remedy":
      "healingpotion healingpotions potionofhealing potionsofhealing heiltrank heiltranke " +
      "potiondesoin potiondesoins potionsdesoin potionsdesoins",
  }),
);

/** The stock unit, after a number. */
export const SILVER = "silver silverpieces sp silber silberstucke silbermunzen piecedargent piecesdargent pa";

/** German and English put the kind of weapon last, as in "Kurzbogen". An elbow is no bow. */
const BOW = /(?<!\bel|\bell|\bellen)(?:bogen|(?<!cross)bow)\b|\barc\b/i;
const OTHER_RANGED =
  /(?:armbrust|schleuder|gewehr|flinte|pistole?|blaster|revolver|gun)\b|\b(?:crossbow|sling|rifle|muskete?|arbal[eè]te|fronde|fusil|pistolet|mousquet)\b/i;
const HELD =
  /(?:schwert|säbel|klinge|axt|beil|dolch|messer|speer|lanze|keule|hammer|sword|axe|knife)\b|\b(?:sab[er]{2}|blade|dagger|spear|lance|club|mace|lame|hache|dague|couteau|gourdin|massue|marteau)\b|épée/i;

export const isBow = (name: string): boolean => BOW.test(name);

export const isRangedWeapon = (name: string): boolean => isBow(name) || OTHER_RANGED.test(name);

/** As opposed to claws or a bite. */
export const isWeapon = (name: string): boolean => isRangedWeapon(name) || HELD.test(name);

const DICE = /^(\d{0,2})[dw](\d{1,3})(?: ?([-+−–]) ?(\d{1,3}))?$/i;

export type Section = keyof typeof WORDS.section;
export type Kind = keyof typeof WORDS | keyof Known | "harm";

/** A name of these kinds means something only in a list of them: a "Shield" or "Shadow" may well be an NPC. */
const LISTED = ["gear", "power", "coin", "condition"] as const;

export interface Term {
  kind: Kind;
  key: string;
}

/** What a world knows. Where two entries share a name, the earlier one has it. */
export type Known = Record<
  "attribute" | "points" | "skill" | "advantage" | keyof typeof TOPICS | (typeof LISTED)[number],
  { key: string; names: string[] }[]
>;

/** The meaning of a label. Of several, that of the preferred kind. */
export type Vocabulary = (label: string, preferred?: Kind) => Term | undefined;

/** In a world that has uses, dice mean harm, and their key is its formula. */
export function vocabularyOf(known: Pick<Known, "attribute"> & Partial<Known>, hasUses = false): Vocabulary {
  const terms = new Map<string, Term[]>();
  const add = (kind: Kind, key: string, names: string[]): void => {
    for (const name of names.map(fold)) if (name) terms.set(name, [...(terms.get(name) ?? []), { kind, key }]);
  };
  const stockNames = (kind: Kind, key: string): string[] => [
    key,
    ...(STOCK_NAMES.get(`${kind}.${key}`)?.split(" ") ?? []),
  ];
  const addKnown = (kind: keyof Known): void => {
    for (const { key, names } of known[kind] ?? []) add(kind, key, names);
    for (const { key } of known[kind] ?? []) add(kind, key, stockNames(kind, key));
  };
  addKnown("attribute");
  for (const kind of ["section", "points", "training"] as const) {
    for (const [key, names] of Object.entries(WORDS[kind])) add(kind, key, names.split(" "));
  }
  for (const kind of ["points", "skill", "advantage", "group", "aside", ...LISTED] as const) addKnown(kind);
  const spellings = known.attribute.map(({ key, names }) => ({
    key,
    names: [...stockNames("attribute", key), ...names].map(fold),
  }));
  // The first three or four letters abbreviate an attribute, unless another begins alike.
  for (const { key, names } of spellings) {
    const isOwn = (start: string): boolean =>
      spellings.every((other) => other.key === key || !other.names.some((name) => name.startsWith(start)));
    add("attribute", key, names.flatMap((name) => [name.slice(0, 3), name.slice(0, 4)]).filter(isOwn));
  }
  for (const kind of ["group", "aside"] as const) add(kind, "", TOPICS[kind].split(" "));
  // Folding is what takes the time, and a long text repeats a few labels.
  const seen = new Map<string, Term[]>();
  return (label, preferred) => {
    const [, count, faces, sign, bonus] = (hasUses && preferred === "harm" && DICE.exec(label)) || [];
    if (faces)
      return { kind: "harm", key: `${count || 1}d${faces}${sign ? ` ${sign === "+" ? "+" : "-"} ${bonus}` : ""}` };
    const meanings = seen.get(label) ?? terms.get(fold(label)) ?? [];
    seen.set(label, meanings);
    return (
      meanings.find(({ kind }) => kind === preferred) ??
      meanings.find(({ kind }) => !LISTED.some((listed) => listed === kind))
    );
  };
}

/** Whether a number is expected beside it. */
export const takesNumber = (term?: Term): term is Term & { kind: "attribute" | "skill" | "points" } =>
  term?.kind === "attribute" || term?.kind === "skill" || term?.kind === "points";

export function sectionOf(term?: Term): Section | undefined {
  const isSection = (key: string): key is Section => key in WORDS.section;
  return term?.kind === "section" && isSection(term.key) ? term.key : undefined;
}
