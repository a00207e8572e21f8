import { ruleSetsInPlay, usesChance } from "../../../data/settings.ts";
import { facesOf, ROLL_CLASSES } from "../../../dice/check-dice.ts";
import { CheckRoll } from "../../../dice/check-roll.ts";
import { chatVisibility, VISIBILITIES, type Visibility } from "../../../platform/generation.ts";
import { translate } from "../../../platform/i18n.ts";
import { check } from "../../../play/checks/check.ts";
import { reroll } from "../../../play/checks/revise.ts";
import { oppose } from "../../../play/requests/opposed.ts";
import { request } from "../../../play/requests/requests.ts";
import { RULE_SET_IDS, type RuleSetId } from "../../../rules/rule-sets.ts";
import { setBalance, type Bench } from "../bench.ts";
import { unsavedMessage, withHiddenMessages } from "../messages.ts";
import { type Finding, required, SKIPPED, step, type Step } from "../step.ts";
import { faultless, faultsOn, shown } from "../surfaces.ts";
import { inProbe, keysAt, PROBE } from "./documents.ts";

const OUT_OF_REACH = 999;

async function throughJson(rules: RuleSetId): Promise<Finding> {
  const roll = await new ROLL_CLASSES[rules]("3d6 + 2", {}, { difficulty: 12 }).evaluate({ allowInteractive: false });
  const copy = Roll.fromData(JSON.parse(JSON.stringify(roll)));
  return {
    expected: { sameClass: true, dice: 3, total: roll.total, faces: facesOf(roll), difficulty: 12, isOurs: true },
    came: {
      sameClass: copy instanceof ROLL_CLASSES[rules],
      dice: facesOf(copy).length,
      total: copy.total,
      faces: facesOf(copy),
      difficulty: copy instanceof CheckRoll && copy.difficulty,
      isOurs: (await copy.render()).includes(`data-rules="${rules}"`),
    },
  };
}

/** Without a visibility, it is the one chosen below the chat log. A minor task needs no dice. */
async function audience(bench: Bench, given?: Visibility): Promise<Finding> {
  const actor = await bench.actor();
  const { whisper, blind } = await unsavedMessage(() =>
    check(actor, { ...bench.terms, minor: true, visibility: given }),
  );
  const visibility = given ?? chatVisibility();
  const gms = game.users.filter(({ isGM }) => isGM).length;
  const players = whisper.filter((id) => !game.users.get(id ?? "")?.isGM).length;
  return {
    expected: {
      recipients: { public: 0, gm: gms, blind: gms, self: 1 }[visibility],
      players: 0,
      blind: visibility === "blind",
    },
    came: { recipients: whisper.length, players, blind },
  };
}

/** Requests, uses and the copies of rerolls rest on this, also in a world without chance points. */
async function messageUpdate(bench: Bench): Promise<Finding> {
  const actor = await bench.newActor();
  const message = await withHiddenMessages(() => check(actor, { ...bench.terms, minor: true, visibility: "self" }));
  for (const key of ["a", "b"]) await message.update(inProbe({ [key]: 1 }));
  return { expected: ["a", "b"], came: keysAt(message.toObject(), PROBE) };
}

async function savedReroll(bench: Bench): Promise<Finding | typeof SKIPPED> {
  const rules = ruleSetsInPlay().findLast(usesChance);
  if (!rules) return SKIPPED;
  const actor = await bench.newActor();
  await setBalance(actor, 1);
  const terms = { ...bench.terms, rules, difficulty: OUT_OF_REACH, resistsSpell: true, visibility: "self" };
  const message = await withHiddenMessages(() => check(actor, terms));
  await withHiddenMessages(() => reroll(message));
  return {
    expected: { rolls: 2, copiesOnCard: 1, balance: 0, isAuthor: true, visible: false },
    came: {
      rolls: message.rolls.length,
      copiesOnCard: keysAt(message.toObject(), "system.revisions").length,
      balance: actor.system.chance.value,
      isAuthor: message.isAuthor,
      visible: message.visible,
    },
  };
}

/** The check is blind, because nobody is asked to type in the dice of a blind roll. */
const CARDS = {
  check: async (bench: Bench) => check(await bench.actor(), { ...bench.terms, visibility: "blind" }),
  request: async (bench: Bench) => request([await bench.actor()], { ...bench.terms, visibility: "public" }),
  opposed: async (bench: Bench) =>
    oppose(
      { actor: await bench.actor(), rules: bench.terms.rules, visibility: "public" },
      { actor: await bench.actor("npc") },
    ),
};

async function card(post: () => Promise<unknown>): Promise<Finding> {
  const data = (await unsavedMessage(post)).toObject();
  const message = new ChatMessage.implementation({ ...data, _id: foundry.utils.randomID() });
  const drawn = shown(await message.renderHTML()).querySelector<HTMLElement>(".sc-card:has(.sc-banner)");
  return faultless(await faultsOn(required(drawn, "card")));
}

export const chatSteps = (): Step[] => [
  ...RULE_SET_IDS.map((rules) =>
    step(`roll.${rules}`, () => throughJson(rules), { rules: translate(`SC.Rules.${rules}`) }),
  ),
  ...VISIBILITIES.map((mode) =>
    step(`visibility.${mode}`, (bench) => audience(bench, mode), { mode: translate(`SC.Visibility.${mode}`) }),
  ),
  step("chatMode", (bench) => audience(bench)),
  step("messageUpdate", messageUpdate),
  step("reroll", savedReroll),
  ...Object.entries(CARDS).map(([type, post]) =>
    step(`card.${type}`, (bench) => card(() => post(bench)), { type: translate(`TYPES.ChatMessage.${type}`) }),
  ),
];
