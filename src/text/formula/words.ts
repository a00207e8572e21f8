// The names that formulas have in every world. A client holds only its own language's strings, so those of all
// languages are repeated here, without accents. A test compares them with `SC.Formula.Word`.
import { fold } from "../identifier.ts";

export const TARGET = "target";

/** The one value that stock items read and that a world may lack. */
export const ARMOUR = "armour";

const SPELLINGS = {
  levels: "levels successlevels erfolgsgrade grade niveaux niveauxdereussite",
  margin: "margin abstand marge",
  critical: "critical criticalsuccess kritisch kritischererfolg critique reussitecritique",
  next: "next neuerwert nouvellevaleur",
};

/** What a consequence reads of the verdict, and the value that a price is for. */
export const OWN_WORDS = Object.keys(SPELLINGS);

const isAmong = (spellings: string, name: string): boolean => spellings.split(" ").map(fold).includes(fold(name));

export const ownWordMeant = (name: string): string | undefined =>
  Object.entries(SPELLINGS).find(([, spellings]) => isAmong(spellings, name))?.[0];

export const isTargetName = (name: string): boolean => isAmong("target ziel cible", name);

export const isArmourName = (name: string): boolean => isAmong("armour armor rustung rustungsschutz armure", name);

/** What money is called until the GM names it. */
export const isStockMoneyName = (name: string): boolean => isAmong("silver silber argent", name);
