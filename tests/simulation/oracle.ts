// Watches what the server stores and what users are told, and says what must then be true. It shares no code with src/.
import type { World } from "../../preview/server/world.ts";
import { getProperty } from "../../preview/shared/data.ts";
import type { Operation } from "../../preview/shared/protocol.ts";
import { applyDelta } from "../../preview/shared/token-delta.ts";
import { Ledger } from "./ledger.ts";
import { BLEEDER, MANA_COST, PRICES, STOCK, TRADERS, type Member } from "./world.ts";

const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

const NUMBERS = {
  chance: "system.chance.value",
  experience: "system.experience",
  resource_health: "system.health.value",
  resource_mana: "system.resources.mana.value",
  resource_money: "system.resources.money.value",
  clock: "flags.schicksal-chance.clock.value",
};

/** The action that a receipt is the whole result of, if any. */
function actionOf(account: string, { user, card, note }): string | undefined {
  if (!user) return undefined;
  if (account === "resource_money") return "pay";
  if (account.startsWith("resource_")) return card ? undefined : "applyDamage";
  if (note?.revision?.faces) return "reroll";
  return note?.to ? "give" : { grant: "grant", award: "award", purchase: "buy", refund: "refund" }[note?.kind];
}

const TOLD = ["applyDamage", "reroll", "give", "pay", "trade", "takeBack", "grant", "award", "buy", "refund"];

/** All that the design gives up: a tab that has missed an update may turn out to have lost one of these to a rival. */
const RIVALRIES = ["reroll", "give", "pay", "buy", "refund"];

export class Oracle {
  readonly problems: string[] = [];
  readonly counts = {
    receipts: 0,
    crossed: 0,
    lost: 0,
    drops: 0,
    writtenOff: 0,
    tooLate: 0,
    ticks: 0,
    lostWhileBehind: 0,
  };
  /** By document and account. */
  readonly #ledgers = new Map<string, Ledger>();
  /** By tab and action: how often it was begun, confirmed, turned down, and really stored. */
  readonly #told = new Map<string, { begun: number; done: number; refused: number; stored: number }>();
  /** What has been given by tabs that had missed an update, and so may have given what was gone. */
  #givenWhileBehind = { give: 0, pay: 0 };
  /** By an order's id, the tally of the tab that placed it. */
  #orders = new Map<string, { stored: number }>();
  #awarded = new Map<string, number>();

  constructor(
    readonly world: World,
    readonly isBehind: (tab: number) => boolean,
  ) {}

  tally(tab: number, action: string) {
    const key = `${tab} ${action}`;
    if (!this.#told.has(key)) this.#told.set(key, { begun: 0, done: 0, refused: 0, stored: 0 });
    return this.#told.get(key)!;
  }

  forgetWhatWasTold(): void {
    this.#told.clear();
  }

  observe({ type, action, entries, parent }: Operation, tab: number): void {
    for (const entry of action === "update" ? entries : []) {
      const uuid = [...parent.flat(), type, entry._id].join(".");
      const clock = getProperty(entry, "flags.schicksal-chance.clock.receipts");
      const accounts = clock ? { clock } : (Object.values(getProperty(entry, "system.receipts") ?? {})[0] ?? {});
      for (const [account, receipts] of Object.entries(accounts)) {
        for (const [key, receipt] of Object.entries(receipts)) {
          if (receipt?.seen !== undefined) this.#observeReceipt(uuid, account, key, receipt, tab);
        }
      }
    }
  }

  /** For a table that has gone quiet, with the cards as a fresh tab reads them. */
  audit(cast: Member[], { checks, uses, rests }): void {
    this.#auditWhatWasTold();
    this.#auditNumbers(cast);
    for (const check of checks) this.#auditCheck(check);
    for (const use of uses) {
      const own = checks.filter(({ group, hazard, cameSecond }) => (hazard || group) === use.id && !cameSecond);
      this.#auditUse(use, own);
    }
    this.#auditTicks(uses.filter(({ round, voided }) => round && !voided));
    for (const rest of rests) this.#auditRest(rest);
    this.#auditPurchases(cast);
    this.#auditGoods(cast);
  }

  #require(holds: boolean, problem: string): void {
    if (!holds) this.problems.push(problem);
  }

  #ledger(uuid: string, account: string): Ledger {
    const key = `${uuid} ${account}`;
    if (!this.#ledgers.has(key)) this.#ledgers.set(key, new Ledger(/^(resource_(?!money)|clock)/.test(account)));
    return this.#ledgers.get(key)!;
  }

  #stored(uuid: string) {
    const [type, id, , token] = uuid.split(".");
    const document = this.world.collection(type).get(id);
    if (type !== "Scene") return document;
    const { actorId, delta } = document.tokens.find(({ _id }) => _id === token);
    return applyDelta(this.world.collection("Actor").get(actorId), delta ?? {});
  }

  #observeReceipt(uuid: string, account: string, key: string, receipt, tab: number): void {
    const ledger = this.#ledger(uuid, account);
    const [before, hasCrossed] = [ledger.length ? ledger.value : receipt.opening?.value, receipt.seen < ledger.length];
    const { due = 0, note: earlier } = ledger.deeds.get(key.replace(/-\d+-\w+$/, "")) ?? {};
    const result = ledger.add(key, receipt);
    if (!result) return;
    this.counts.receipts++;
    this.counts.crossed += Number(hasCrossed);
    this.counts.lost += Number(result === "lost");
    this.counts.drops += Number(receipt.opening?.count > 0);
    const action = actionOf(account, receipt);
    if ((action === "give" || action === "pay") && this.isBehind(tab)) this.#givenWhileBehind[action] -= receipt.by;
    if (result === "lost") return;
    const { order, answers, objection } = account === "orders" ? receipt.note : {};
    if (order) this.#orders.set(order.id, this.tally(tab, order.returns ? "takeBack" : "trade"));
    if (answers && !objection) this.#orders.get(answers)!.stored++;
    if (action) this.tally(tab, action).stored++;
    if (action === "award") this.#awarded.set(uuid, (this.#awarded.get(uuid) ?? 0) + receipt.by);
    // A check's own award cannot pay for its reroll.
    const [paidBefore, paid] = [earlier?.paid ?? 0, receipt.note?.paid ?? 0];
    const overdraws = action === "reroll" && paid > paidBefore && before - (due + paidBefore) < 1;
    if (account === "chance" && (overdraws || before + receipt.by < 0)) {
      this.counts.writtenOff++;
      this.#require(hasCrossed || this.isBehind(tab), `${key} spent a point that was not there`);
    }
  }

  #auditWhatWasTold(): void {
    for (const [key, { begun, done, refused, stored }] of this.#told) {
      const [tab, action] = key.split(" ");
      if (!TOLD.includes(action)) continue;
      this.#require(stored <= begun - refused, `Tab ${key}: what was refused has happened`);
      if (RIVALRIES.includes(action) && this.isBehind(Number(tab)))
        this.counts.lostWhileBehind += Math.max(0, done - stored);
      else this.#require(stored >= done, `Tab ${key}: ${done} were confirmed, and ${stored} count`);
    }
    this.forgetWhatWasTold();
  }

  #auditNumbers(cast: Member[]): void {
    const clocks = [...this.world.collection("JournalEntry").keys()].map((id) => `JournalEntry.${id}`);
    for (const uuid of [...cast.map((member) => member.uuid), ...clocks]) {
      const stored = this.#stored(uuid);
      const compare = (ledger: Ledger, what: string, value: unknown) =>
        this.#require(
          !ledger.length || value === ledger.value,
          `${what} of ${uuid} should be ${ledger.value}, and is ${value}`,
        );
      for (const [account, path] of Object.entries(NUMBERS)) {
        compare(this.#ledger(uuid, account), account, getProperty(stored, path) ?? this.#ledger(uuid, account).value);
      }
      const potion = stored.items?.find(({ name }) => name === "Potion");
      if (potion) compare(this.#ledger(`${uuid}.Item.${potion._id}`, "number"), "Potions", potion.system.quantity);
    }
  }

  /** A card that is closed because its receipts were dropped no longer follows its verdict. */
  #requireBooked(ledger: Ledger, deed: string, due: number, made: number): void {
    if (ledger.dueOf(deed) === due) return;
    if (made <= ledger.closedUntil) this.counts.tooLate++;
    else this.problems.push(`${deed} is due ${due}, and is booked with ${ledger.dueOf(deed)}`);
  }

  #auditCheck({
    id,
    made,
    uuid,
    outcome,
    levels,
    hasCost,
    voided,
    isBlind,
    isSecret,
    chance,
    points,
    tries,
    rolls,
    ...named
  }) {
    const ledger = this.#ledger(uuid, "chance");
    const award = chance === "earns" && !isBlind ? ({ failure: 1, criticalFailure: 2 }[outcome] ?? 0) : 0;
    const paid = voided ? 0 : total(tries.map((tried) => (tried.undone ? 0 : tried.paid)));
    this.#require(rolls === tries.length && points.paid === paid, `${id} has paid for dice that it does not have`);
    const isRight = points.due === award && points.credited >= award;
    this.#require(isRight || made <= ledger.closedUntil, `${id} earns ${award}, but has ${JSON.stringify(points)}`);
    this.#requireBooked(ledger, id, points.credited - paid, made);

    if (!named.clock || (isSecret && !voided)) return;
    const progress = hasCost ? 1 : ({ success: 1 + levels, criticalSuccess: 2 + levels }[outcome] ?? 0);
    const danger = hasCost ? 0 : ({ failure: 1, criticalFailure: 2 }[outcome] ?? 0);
    this.#requireBooked(this.#ledger(`JournalEntry.${named.clock}`, "clock"), id, progress, made);
    this.#requireBooked(this.#ledger(`JournalEntry.${named.danger}`, "clock"), id, danger, made);
  }

  #auditUse(use, checks): void {
    const { id, made, user, against, voided, cost, usesUp, ammunition } = use;
    const attack = against === "resisted" ? undefined : checks.findLast(({ uuid }) => uuid === user.uuid);
    const isVoid = voided || attack?.voided;
    const piece = usesUp || ammunition.id;
    const purse = piece
      ? this.#ledger(`${user.uuid}.Item.${piece}`, "number")
      : this.#ledger(user.uuid, "resource_mana");
    const price = piece ? 1 : cost.amount && MANA_COST;
    const paid = -purse.dueOf(`${id}_paid`);
    if (isVoid) this.#requireBooked(purse, `${id}_paid`, 0, made);
    else this.#require(paid === price || paid === 0, `${id} costs ${price}, and has taken ${paid}`);
    if (price && made <= purse.closedUntil) return;

    for (const target of use.targets) {
      const resistance = checks.findLast((check) => check.uuid === target.uuid && !check.voided);
      const decisive = against === "resisted" ? resistance : attack;
      if (decisive?.isBlind) continue;
      const succeeds = /uccess/.test(decisive?.outcome) || decisive?.hasCost;
      const justWorks = against === "none" || target.helpless;
      const hits = justWorks || (Boolean(decisive?.outcome) && Boolean(succeeds) === (decisive === attack));
      const isHalved = !hits && succeeds && use.consequences[0].half;
      const share = isVoid || paid !== price ? 0 : hits ? 1 : isHalved ? 0.5 : 0;
      this.#auditTarget(use, target, share, justWorks ? 0 : (attack?.levels ?? 0));
    }
  }

  /** `share` is how much of the use lands: none, half or all. */
  #auditTarget({ id, made, consequences }, target, share: number, levels: number): void {
    const [{ kind, faces }, condition] = consequences;
    const health = this.#ledger(target.uuid, "resource_health");
    // A tick has no die, and harms by 1.
    const amount = Math.floor(share * ((faces[0] ?? 1) + 3 * levels)) * (kind === "harm" ? -1 : 1);
    if (!health.deeds.get(`${id}_0`)?.note?.setByGm) this.#requireBooked(health, `${id}_0`, amount, made);
    if (!condition) return;
    const conditions = this.#ledger(target.uuid, "conditions");
    this.#requireBooked(conditions, `${id}_1`, share, made);
    const given = conditions.deeds.get(`${id}_1`);
    const isBorne = this.#stored(target.uuid).effects.some(({ _id }) => _id === given?.note.effect);
    this.#require(
      !isBorne || given!.due === 1 || made <= conditions.closedUntil,
      `${id} has left its condition behind`,
    );
  }

  #auditTicks(ticks): void {
    const turns = ticks.map(({ user, round }) => `${user.uuid} in round ${round}`);
    const twice = turns.find((turn, index) => turns.indexOf(turn) < index);
    this.#require(!twice, `${twice} has ticked twice`);
    this.counts.ticks = ticks.length;
    // It acts first, so its turn has begun in every round.
    const [{ round }] = this.world.collection("Combat").values();
    const { health } = [...this.world.collection("Actor").values()].find(({ name }) => name === BLEEDER.name).system;
    this.#require(health.max - health.value === round, `${round} turns have ticked for ${health.max - health.value}`);
  }

  #auditRest({ id, made, voided, resters: [{ uuid, regains, stack }] }): void {
    for (const { key, by } of regains)
      this.#requireBooked(this.#ledger(uuid, `resource_${key}`), id, voided ? 0 : by, made);
    if (!stack) return;
    const rations = this.#ledger(`${uuid}.Item.${stack}`, "number");
    // Another rest may have had the last piece.
    if (voided || rations.deeds.get(id)?.receipts.get("")?.by !== 0)
      this.#requireBooked(rations, id, voided ? 0 : -1, made);
  }

  #auditPurchases(cast: Member[]): void {
    const named = (uuid: string, wanted: string) => this.#stored(uuid).items.filter(({ name }) => name === wanted);
    for (const { uuid } of cast.filter(({ isHero }) => isHero)) {
      const { experience, attributes } = this.#stored(uuid).system;
      const skill = total(named(uuid, "Rowing").map(({ system }) => system.value));
      const worth =
        PRICES.attribute * attributes.dexterity.value +
        PRICES.skill * skill +
        PRICES.advantage * named(uuid, "Lucky").length;
      const earned = 10 + (this.#awarded.get(uuid) ?? 0);
      this.#require(
        experience + worth === earned,
        `${uuid} has earned ${earned}, has ${experience} left and has bought for ${worth}`,
      );
    }
  }

  #auditGoods(cast: Member[]): void {
    const traders = [...this.world.collection("Actor").values()].filter(({ name }) => name in TRADERS);
    const holders = [...cast.map(({ uuid }) => this.#stored(uuid)), ...traders];
    const ropes = holders.flatMap(({ items }) => items.filter(({ name }) => name === "Rope"));
    const addsUp = (what: string, now: number, each: number, leeway: number) =>
      this.#require(
        now >= 4 * each && now <= 4 * each + leeway,
        `There were ${4 * each} ${what}, and there are ${now}`,
      );
    addsUp("ropes", total(ropes.map(({ system }) => system.quantity)), STOCK.ropes, this.#givenWhileBehind.give);
    const coins = total(holders.map(({ system }) => system.resources?.money?.value ?? 0));
    addsUp("coins", coins, STOCK.money, this.#givenWhileBehind.pay);
  }
}
