// What the system expects to find in the game before it does anything.
import * as v from "valibot";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { valueAt } from "../../../platform/value-at.ts";
import { allOf, step, type Finding, type Step } from "../step.ts";

const isFunction = (value: unknown): boolean => typeof value === "function";

function members(): Finding {
  return allOf({
    title: Boolean(game.system.title),
    saveDataToFile: isFunction(foundry.utils.saveDataToFile),
    Scene: isFunction(Scene),
    JournalEntry: isFunction(JournalEntry),
    currentScene: "current" in game.scenes,
  });
}

/** A migration reads the world as the server has sent it. */
function worldData(): Finding {
  const isSent = (name: string): boolean => v.is(v.array(v.object({ _id: v.string() })), valueAt(game.data, name));
  return allOf({ actors: isSent("actors"), messages: isSent("messages") });
}

function settings(): Finding {
  const ours = [...game.settings.settings].filter(([id]) => id.startsWith(`${SYSTEM_ID}.`));
  return allOf({ registered: ours.length > 0, apart: ours.every(([id, { key }]) => id === `${SYSTEM_ID}.${key}`) });
}

async function fonts(): Promise<Finding> {
  const loads = async (family: string): Promise<boolean> =>
    (await document.fonts.load(`700 16px "${family}"`)).length > 0;
  return allOf({ display: await loads("SC Alegreya"), text: await loads("SC Alegreya Sans") });
}

export const hostSteps = (): Step[] => [
  step("members", members),
  step("worldData", worldData),
  step("settings", settings),
  step("fonts", fonts),
];
