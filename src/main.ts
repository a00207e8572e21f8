import { api } from "./api.ts";
import { CharacterData } from "./data/actors/character.ts";
import { NpcData } from "./data/actors/npc.ts";
import { trackResources } from "./data/actors/values.ts";
import { loadCatalogue, watchCatalogue } from "./data/catalogue.ts";
import { ITEM_MODELS } from "./data/items/types.ts";
import { CARD_MODELS } from "./data/messages/models.ts";
import { migrateWorld } from "./data/migrations/migrate-world.ts";
import { registerSettings } from "./data/settings.ts";
import { ROLL_CLASSES } from "./dice/check-dice.ts";
import { SystemEffect } from "./documents/active-effect.ts";
import { SystemActor } from "./documents/actor.ts";
import { SystemMessage } from "./documents/chat-message.ts";
import { SystemCombat } from "./documents/combat.ts";
import { SystemCombatant } from "./documents/combatant.ts";
import { SystemItem } from "./documents/item.ts";
import { watchNumbers } from "./documents/number-changes.ts";
import { connectPorts } from "./documents/ports.ts";
import { SystemScene } from "./documents/scene.ts";
import { SystemToken } from "./documents/token.ts";
import { reporting } from "./platform/refusal.ts";
import { grantExperience } from "./play/advancement/awards.ts";
import { watchChecks } from "./play/checks/watch.ts";
import { watchClocks } from "./play/clocks/watch.ts";
import { settleDefeats } from "./play/conditions/defeat.ts";
import { watchConditions } from "./play/conditions/watch.ts";
import { watchDeliveries } from "./play/deliveries.ts";
import { watchDeletedChecks } from "./play/evening/gaps.ts";
import { warnOfUnfinishedEvening } from "./play/evening/plan.ts";
import { mayReplace, watchGifts } from "./play/giving/watch.ts";
import { grantChance } from "./play/grants.ts";
import { initiativeRoll, rollTogether } from "./play/checks/initiative.ts";
import { watchAccounts } from "./play/mending.ts";
import { guardChallenges } from "./play/requests/opposed.ts";
import { applyDamage } from "./play/resources.ts";
import { watchRests } from "./play/rests/booking.ts";
import { watchResults } from "./play/checks/results.ts";
import { watchOrders } from "./play/trade/settle.ts";
import { watchUses } from "./play/uses/follow.ts";
import { drawCard } from "./ui/cards/draw.ts";
import { exportCard } from "./ui/cards/drawing.ts";
import { tellNews } from "./ui/cards/news.ts";
import { registerCards, registerRerollKey } from "./ui/cards/register.ts";
import { registerClockPanel } from "./ui/clocks/panel.ts";
import { watchApprovals, welcomeNewcomers } from "./ui/creation/news.ts";
import { registerGmTools } from "./ui/gm/register.ts";
import { registerHotbar } from "./ui/hotbar.ts";
import { registerCheckLinks } from "./ui/links/register.ts";
import { registerModules } from "./ui/modules/register.ts";
import { openTurnPanel } from "./ui/openers.ts";
import { registerSelfCheck } from "./ui/self-check/register.ts";
import { registerSetup } from "./ui/setup/register.ts";
import { guardDrafts } from "./ui/sheets/editors.ts";
import { registerSheets } from "./ui/sheets/index.ts";
import { registerSidebarButtons } from "./ui/sidebar.ts";
import { registerHelpers } from "./ui/templates.ts";
import { watchTokens } from "./ui/tokens.ts";
import { registerTradingToken } from "./ui/trade/token.ts";
import { watchOwnTurns } from "./ui/turn/own-turn.ts";
import { guardGestures } from "./ui/windows/gestures.ts";

Hooks.once("init", () => {
  registerSettings();
  watchCatalogue();
  connectPorts({
    applyDamage,
    grantChance,
    grantExperience,
    mayReplace,
    initiativeRoll,
    rollTogether,
    drawCard,
    exportCard,
  });

  CONFIG.Actor.documentClass = SystemActor;
  CONFIG.Item.documentClass = SystemItem;
  CONFIG.ActiveEffect.documentClass = SystemEffect;
  CONFIG.ChatMessage.documentClass = SystemMessage;
  CONFIG.Combat.documentClass = SystemCombat;
  CONFIG.Combatant.documentClass = SystemCombatant;
  CONFIG.Scene.documentClass = SystemScene;
  CONFIG.Token.documentClass = SystemToken;
  registerTradingToken();
  Object.assign(CONFIG.Actor.dataModels, { character: CharacterData, npc: NpcData });
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS);
  trackResources();
  CONFIG.Dice.rolls.push(...Object.values(ROLL_CLASSES));

  watchResults(tellNews);
  guardChallenges();
  registerCards();
  registerHelpers();
  guardGestures(document);
  registerCheckLinks();
  registerClockPanel();
  registerHotbar();
  registerSidebarButtons();
  registerModules();
  registerRerollKey();
  registerSheets();
  registerGmTools();
  welcomeNewcomers();
  registerSetup();
  registerSelfCheck();
  Object.assign(game.system, { api });
});

Hooks.once("ready", () => {
  watchAccounts();
  watchNumbers();
  watchChecks();
  watchDeliveries();
  watchGifts();
  watchOrders();
  watchConditions();
  watchApprovals();
  // After the checks, whose listeners bring the checks up to date that a use reads.
  watchUses();
  watchRests();
  watchClocks();
  watchTokens();
  watchOwnTurns(openTurnPanel);
  watchDeletedChecks();
  warnOfUnfinishedEvening();
  void guardDrafts();
  void reporting(() => migrateWorld(settleDefeats));
  void loadCatalogue();
});
