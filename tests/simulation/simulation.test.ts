import { expect, it } from "vitest";
import { bundleSystem, SHORT_ACCOUNTS, type Edit } from "./bundle.ts";
import { simulate } from "./simulation.ts";

const build = (...planted: Edit[]) => bundleSystem({ edits: [...SHORT_ACCOUNTS, ...planted] });

it("keeps all that users were told through three stormy evenings", { timeout: 300_000 }, async () => {
  const system = await build();
  const reports = [];
  for (const seed of [1, 2, 3]) reports.push(await simulate(system, seed, 500));
  expect(reports.flatMap(({ problems }) => problems)).toEqual([]);
  const required = [
    ..."reroll use buy give rule tick typeNumber mob inflict previousTurn ticks pay trade rest".split(" "),
    ..."crossed lost drops failedWrite missedUpdate".split(" "),
  ];
  expect(required.filter((name) => reports.every(({ counts }) => !counts[name]))).toEqual([]);
});

/** A fault shows only where chance leads to it, so worlds are played until one does. */
const MOST_WORLDS = 20;

it.for([
  [
    "a reroll that ignores the balance",
    "play/checks/offer.ts",
    "canPayReroll(balance, check.points)",
    "true",
    /spent a point/,
  ],
  [
    "crossing writes that are not mended",
    "books/account.ts",
    "this.stored === this.written &&",
    "false &&",
    /should be/,
  ],
  ["a rival that counts too", "rules/receipts.ts", "if (rival || lost", "if (lost", /should be|refused|confirmed/],
  [
    "a blow that ignores its new verdict",
    "play/uses/dealt.ts",
    "dealt?.setByGm || dealt?.due === due",
    "dealt",
    /_0 is due/,
  ],
  ["a gift that grows on its way", "play/giving/gifts.ts", "-receipt.by", "1 - receipt.by", /ropes/],
  [
    "a check that fills a clock twice",
    "play/clocks/of-checks.ts",
    "by = segmentsDueOn(clock, message)",
    "by = 2 * segmentsDueOn(clock, message)",
    /is due/,
  ],
  ["a turn that ticks twice", "play/turns/ticks.ts", "${fight.id} ${round}", "${Math.random()}", /ticked twice/],
] as const)("catches %s", { timeout: 600_000 }, async ([, file, from, to, problem]) => {
  const system = await build({ file: `src/${file}`, from, to });
  let found = "";
  for (let seed = 1; seed <= MOST_WORLDS && !problem.test(found); seed++) {
    found = (await simulate(system, seed, 500)).problems.join("\n");
  }
  expect(found).toMatch(problem);
});
