// E1: what there is to do at the end of an evening. The window shows this, and `end.ts` does it.
import { accountsOf } from "../../data/accounts.ts";
import { isCharacter, type Character, type Creature } from "../../data/actors/lookup.ts";
import { resourcesOf, type ShownResource } from "../../data/actors/values.ts";
import { conditionKeys, resourceKeys, usesAid } from "../../data/house-rules.ts";
import { toTaskId } from "../../text/identifier.ts";
import { chanceInPlay } from "../../data/settings.ts";
import { endableOn } from "../conditions/borne.ts";
import { startingPoints } from "../grants.ts";
import { toRefill } from "../resources.ts";
import { translate } from "../../platform/i18n.ts";
import { notify } from "../../platform/refusal.ts";
import { party } from "../party.ts";
import { currentEvening } from "./record.ts";

export interface EveningChoices {
  experience: number;
  /** The UUIDs of those who get none. */
  except: string[];
  /** Keys of resources, and of what can be ended. */
  refill: string[];
  conditions: string[];
  closeRequests: boolean;
  clearAttempts: boolean;
  /** Puts the party's chance points back to what a new character has. */
  resetChance: boolean;
  /** The GM's own words, with which the recap begins. */
  notes: string;
}

export const LONGEST_NOTES = 20_000;

const endableKeys = (actor: Creature): string[] => endableOn(actor).map(({ key }) => key);

export const usualChoices = (): EveningChoices => ({
  experience: 0,
  except: [],
  refill: resourceKeys(),
  conditions: [...new Set([...conditionKeys(), ...party().flatMap(endableKeys)])],
  closeRequests: true,
  clearAttempts: true,
  resetChance: false,
  notes: "",
});

/** The deed under which an evening's end is booked. An actor can come from a world with evenings of its own. */
export const eveningDeed = (evening: number): string => `${toTaskId(game.world.id)}_${evening}`;

/** Whether this actor has had its experience and its refill, as after an ending that failed half-way. */
export const isBooked = (actor: Creature, evening: number): boolean =>
  accountsOf(actor).some((account) => account.latest(eveningDeed(evening)));

export const gainsExperience = (actor: Creature): actor is Character => isCharacter(actor) && usesAid("experience");

/** Whether a reset would change this actor's chance points. */
export const hasChanceToReset = ({ system: { chance } }: Creature): boolean =>
  chanceInPlay() && chance.enabled && chance.value !== startingPoints();

/** The resources that a refill would change. */
export const refillsOf = (actor: Creature): ShownResource[] => resourcesOf(actor).filter(toRefill);

/** A tab that is reloaded while it ends the evening leaves experience given and no recap. */
export function warnOfUnfinishedEvening(): void {
  if (!game.user.isGM) return;
  const evening = currentEvening();
  if (party().some((actor) => isBooked(actor, evening)))
    notify("warn", translate("SC.Evening.unfinished", { evening }));
}
