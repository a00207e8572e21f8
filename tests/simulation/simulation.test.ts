import { expect, it } from "vitest";
import { bundleSystem, SHORT_ACCOUNTS, type Edit } from "./bundle.ts";
import { simulate } from "./simulation.ts";

const run = async (seed: number, ...planted: Edit[]) =>
  simulate(await bundleSystem({ edits: [...SHORT_ACCOUNTS, ...planted] }), seed, 500);

it.each([1, 2])("keeps all that users were told through a stormy evening, seed %i", async (seed) => {
  const { problems, counts } = await run(seed);
  expect(problems).toEqual([]);
  const required = [
    ..."reroll use buy give rule tick typeNumber mob inflict previousTurn ticks pay trade rest".split(" "),
    ..."crossed lost drops failedWrite missedUpdate".split(" "),
  ];
  expect(required.filter((name) => !counts[name])).toEqual([]);
});

it.for([
  [
    "a reroll that ignores the balance",
    "play/offer.ts",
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
    "a check that ticks twice",
    "play/clocks/ticks.ts",
    "by = ticksDueOn(clock, message)",
    "by = 2 * ticksDueOn(clock, message)",
    /is due/,
  ],
  ["a turn that ticks twice", "play/turns/ticks.ts", "${fight.id} ${round}", "${Math.random()}", /ticked twice/],
] as const)("catches %s", async ([, file, from, to, problem]) => {
  const { problems } = await run(1, { file: `src/${file}`, from, to });
  expect(problems.join("\n")).toMatch(problem);
});
