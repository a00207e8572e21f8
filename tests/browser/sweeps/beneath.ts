/** Changes the world beneath an open form, submits the form untouched, and says what is left of the change. */
import type { Locator, Page } from "@playwright/test";
import { macro } from "../support/play.ts";

/** What every window that edits something shows a part of: an actor, its items and the house rules. */
const READ = `
  const hero = game.actors.get(heroId);
  return {
    system: { concept: hero.system.concept, health: { max: hero._source.system.health.max } },
    items: hero.items.map(({ id, _source }) => ({ _id: id, system: { description: _source.system.description } })),
    initiative: game.settings.get("schicksal-chance", "houseRules").initiative ?? { rules: "d20", trait: "dexterity" },
  };`;

const WRITE = `
  const hero = game.actors.get(heroId);
  await hero.update({ system: values.system });
  await hero.updateEmbeddedDocuments("Item", values.items);
  const rules = game.settings.get("schicksal-chance", "houseRules");
  await game.settings.set("schicksal-chance", "houseRules", { ...rules, initiative: values.initiative });`;

/** The window stays open and nothing new is made or booked, so that the scene can go on. */
const SUBMIT = `
  const app = foundry.applications.instances.get(id);
  const vetoes = ["ChatMessage", "Actor", "Item", "ActiveEffect", "JournalEntry"].map((type) => ["preCreate" + type, () => false]);
  for (const type of ["Actor", "Item"]) vetoes.push(["preUpdate" + type, (_keeper, _changes, { booking }) => !booking]);
  for (const veto of vetoes) Hooks.on(...veto);
  app.close = async () => app;
  await app.submit();
  delete app.close;
  for (const veto of vetoes) Hooks.off(...veto);`;

interface Values {
  system: { concept: string; health: { max: number } };
  items: { _id: string; system: { description: string } }[];
  initiative: { rules: string; trait: string };
}

const changed = ({ system, items, initiative }: Values): Values => ({
  system: { concept: "Changed beneath", health: { max: system.health.max + 1 } },
  items: items.map(({ _id }) => ({ _id, system: { description: "<p>Changed beneath</p>" } })),
  initiative: { ...initiative, trait: initiative.trait === "strength" ? "dexterity" : "strength" },
});

export async function submitOverChange(form: Locator, gm: Page): Promise<{ written: Values; left: Values }> {
  const id = await form.getAttribute("id");
  const page = form.page();
  const heroId = await macro(
    page,
    `const { document } = foundry.applications.instances.get("${id}");
    const shown = game.actors.get((document?.parent ?? document)?.id);
    return (shown ?? actor("Chatuger") ?? game.actors.contents[0]).id;`,
  );
  const run = (where: Page, script: string, values?: Values) =>
    macro(where, `const { id, heroId, values } = ${JSON.stringify({ id, heroId, values })}; ${script}`);

  const before = (await run(gm, READ)) as Values;
  const written = changed(before);
  await run(gm, WRITE, written);
  await page.waitForFunction(
    `game.settings.get("schicksal-chance", "houseRules").initiative?.trait === "${written.initiative.trait}"`,
  );
  await run(page, SUBMIT);
  const left = (await run(page, READ)) as Values;
  await run(gm, WRITE, before);
  return { written, left };
}
