// What tokens show of an actor's numbers: harm and healing float over them, and bars and tracker stay current.
import type { Account, Receipt } from "../books/account.ts";
import { resourceAccount } from "../data/accounts.ts";
import { isCreature, type Creature } from "../data/actors/lookup.ts";
import { HEALTH, usesAid } from "../data/house-rules.ts";
import { findUse, type UseMessage } from "../data/messages/use.ts";
import { throwOf } from "../platform/dice-so-nice.ts";
import { formatSigned } from "../platform/i18n.ts";
import { readsSheet, seesVerdict } from "../play/audience.ts";
import { cardOfDeed } from "../play/conditions/given.ts";
import { onBooking } from "../play/mending.ts";
import { checksFor } from "../play/uses/due.ts";
import { isUsePayment } from "../play/uses/payment.ts";

const HARM = 0xff4b3e;
const HEALING = 0x4be06a;

/** One size for all. A number that grew with its share of the maximum would tell an NPC's health. */
const FONT_SIZE = 32;
const FLASH_MS = 500;

function floatOver(token: Token.Implementation, amount: number): void {
  const fill = amount < 0 ? HARM : HEALING;
  void token.ring?.flashColor(Color.from(fill), { duration: FLASH_MS });
  void canvas?.interface?.createScrollingText(token.center, formatSigned(amount), {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    fontSize: FONT_SIZE,
    fill,
    stroke: 0x000000,
    strokeThickness: 4,
    jitter: 0.25,
  });
}

/** Empty where the canvas is switched off. */
function tokensInSight(actor: Creature): Token.Implementation[] {
  const tokens = canvas?.tokens?.placeables ?? [];
  return tokens.filter((token) => token.actor?.uuid === actor.uuid && token.visible && !token.document.isSecret);
}

/** Resolves once the dice have landed on this screen. */
async function seesBlow(message: UseMessage, { uuid }: Creature): Promise<boolean> {
  const target = message.system.targets.find((each) => each.uuid === uuid);
  const checks = target ? checksFor(message, target) : [];
  await Promise.all(checks.flatMap(({ id }) => throwOf(id) ?? []));
  return (message.visible || message.system.hangsOnChecks) && checks.every((check) => seesVerdict(check));
}

/**
 * The amount that floats for this viewer. Harm shows as on its card, even if less health was left. How much healing
 * really fitted, and a change with no card, such as a typed number, show only to those who may read the sheet.
 */
async function amountSeen(actor: Creature, account: Account, receipt: Receipt): Promise<number> {
  // Two tabs may book the same blow, and only one of them counts.
  const move = account.moveOf(account.receipts.find(({ key }) => key === receipt.key));
  if (!move) return 0;
  const message = isUsePayment(receipt.deed) ? undefined : findUse(cardOfDeed(receipt.deed));
  const made = readsSheet(actor.uuid) && !receipt.after ? move.to - move.from : undefined;
  if (!message) return made ?? 0;
  if (!(await seesBlow(message, actor))) return 0;
  return receipt.by > 0 ? (made ?? receipt.by) : receipt.by;
}

async function showBooking(account: Account, receipt: Receipt, actor: unknown): Promise<void> {
  if (!isCreature(actor) || !usesAid("health")) return;
  if (account.terms.path !== resourceAccount(actor, HEALTH).terms.path) return;
  const amount = await amountSeen(actor, account, receipt);
  if (amount) for (const token of tokensInSight(actor)) floatOver(token, amount);
}

/** The tracker keeps a copy of each combatant's resource, which Foundry does not renew for every cause. */
function renewTracker(): void {
  const combatants = game.combat?.combatants.contents ?? [];
  const before = combatants.map(({ resource }) => resource);
  for (const combatant of combatants) combatant.updateResource();
  if (combatants.some(({ resource }, index) => resource !== before[index])) void ui.combat?.render();
}

export function watchTokens(): void {
  onBooking((account, receipt, _userId, keeper) => void showBooking(account, receipt, keeper));
  const renewSoon = foundry.utils.debounce(renewTracker, 50);
  renewSoon();
  Hooks.on("schicksal-chance.resourceChange", renewSoon);
  // New house rules can move every maximum, and no actor is updated.
  Hooks.on("schicksal-chance.settingsChange", () => {
    for (const token of canvas?.tokens?.placeables ?? []) token.renderFlags.set({ refreshBars: true });
    renewSoon();
  });
}
