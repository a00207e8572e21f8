// What a plan adds, changes and retires, in words (G2).
import { knownItem } from "../../data/catalogue.ts";
import { AIDS, entryLabel, houseRules, type HouseRules } from "../../data/house-rules.ts";
import { setting } from "../../data/settings.ts";
import { GAME_SETTING_KEYS, type GameSettings } from "../../data/settings/game-settings.ts";
import { SETTINGS } from "../../data/settings/table.ts";
import { labelText, literalLabel, translate } from "../../platform/i18n.ts";
import type { Plan } from "../../play/game/store.ts";
import { isSameJson } from "../../text/same-json.ts";
import { LISTS, type Entry, type List } from "./editor/lists.ts";

const VERBS = ["added", "changed", "retired"] as const;

interface Change {
  verb: (typeof VERBS)[number];
  topic: string;
  name: string;
}

export interface ChangeGroup {
  verb: string;
  topics: { topic: string; names: string }[];
}

function valueText(value: unknown): string {
  if (typeof value === "boolean") return translate(value ? "SC.GameFile.on" : "SC.GameFile.off");
  return String(value ?? "") || "–";
}

/** "Difficulty 24 → 20", for each column in which the two differ. */
function columnChanges({ columns }: List, was: Entry, entry: Entry): string[] {
  return columns.flatMap(({ property, label, choices }) => {
    const [before, after] = [was[property], entry[property]].map(
      (value) => choices?.().find((choice) => choice.value === value)?.label ?? valueText(value),
    );
    return before === after ? [] : `${translate(label)} ${before} → ${after}`;
  });
}

function listChanges(list: List, before: Entry[], after: Entry[]): Change[] {
  const topic = list.title();
  const inPlay = (entries: Entry[]): Map<string, Entry> =>
    new Map(entries.filter(({ retired }) => !retired).map((entry) => [entry.key, entry]));
  const [old, next] = [inPlay(before), inPlay(after)];
  const nameOf = (entry: Entry): string => labelText(entryLabel(list.names, entry));
  const changes = [...next.values()].flatMap((entry): Change[] => {
    const was = old.get(entry.key);
    if (!was) return [{ verb: "added", topic, name: nameOf(entry) }];
    const name = [...new Set([nameOf(was), nameOf(entry)])].join(" → ");
    const values = columnChanges(list, was, entry).join(", ");
    return isSameJson(was, entry) ? [] : [{ verb: "changed", topic, name: values ? `${name} (${values})` : name }];
  });
  const shared = (a: Map<string, Entry>, b: Map<string, Entry>): string[] => [...a.keys()].filter((key) => b.has(key));
  if (!isSameJson(shared(old, next), shared(next, old))) {
    changes.push({ verb: "changed", topic, name: translate("SC.GameFile.order") });
  }
  const gone = [...old.values()].filter(({ key }) => !next.has(key));
  return [...changes, ...gone.map((entry): Change => ({ verb: "retired", topic, name: nameOf(entry) }))];
}

function traitText(key: string, { attributes }: HouseRules): string {
  const attribute = attributes.find((listed) => listed.key === key);
  return labelText(
    attribute ? entryLabel("attributes", attribute) : (knownItem("skill", key)?.label ?? literalLabel(key)),
  );
}

type Fact = [topic: string, value: unknown];

/** All that is no list, by what the window calls it. Settings that are left out have the world's value. */
function factsOf(rules: HouseRules, settings: GameSettings): Map<string, string> {
  const { aidsOff, initiative, healthMax, creation, prices } = rules;
  const initiativeTopic = (key: string): string => translate("SC.HouseRules.initiative", { what: translate(key) });
  const creationTopic = (key: string): string =>
    translate("SC.GameFile.atCreation", { what: translate(`SC.HouseRules.creation.${key}`) });
  const facts: Fact[] = [
    ...AIDS.map((aid): Fact => [translate(`SC.HouseRules.Aid.${aid}`), !aidsOff.includes(aid)]),
    [initiativeTopic("SC.Term.ruleSet"), translate(`SC.Rules.${initiative.rules}`)],
    [initiativeTopic("SC.Term.trait"), traitText(initiative.trait, rules)],
    [translate("SC.HouseRules.healthMax"), healthMax],
    [translate("SC.HouseRules.creation.title"), creation !== null],
    ...Object.entries(creation ?? {}).map(([key, value]): Fact => [creationTopic(key), value]),
    ...Object.entries(prices).map(([what, price]): Fact => [translate(`SC.Game.price.${what}`), price]),
    ...GAME_SETTING_KEYS.map((key): Fact => {
      const value = settings[key] ?? setting(key);
      const label = SETTINGS[key].choices?.[String(value)];
      return [translate(`SC.Setting.${key}.name`), label ? translate(label) : value];
    }),
  ];
  return new Map(facts.map(([topic, value]) => [topic, valueText(value)]));
}

function factChanges(before: Map<string, string>, after: Map<string, string>): Change[] {
  return [...after].flatMap(([topic, value]): Change[] => {
    const was = before.get(topic) ?? valueText("");
    if (was === value) return [];
    return was === valueText("")
      ? [{ verb: "added", topic, name: value }]
      : [{ verb: "changed", topic, name: `${was} → ${value}` }];
  });
}

export function changesIn({ rules, settings, items }: Plan): ChangeGroup[] {
  const world = houseRules();
  const changes = [
    ...LISTS.flatMap((list) => listChanges(list, list.entries(world), list.entries(rules))),
    ...factChanges(factsOf(world, {}), factsOf(rules, settings)),
    ...items.map(({ data, existing }): Change => ({
      verb: existing ? "changed" : "added",
      topic: translate(`SC.GameFile.items.${data.type}`),
      name: data.name,
    })),
  ];
  return VERBS.flatMap((verb) => {
    const own = changes.filter((change) => change.verb === verb);
    const topics = [...new Set(own.map(({ topic }) => topic))].map((topic) => ({
      topic,
      names: own.flatMap((change) => (change.topic === topic ? change.name : [])).join(", "),
    }));
    return topics.length ? { verb: translate(`SC.GameFile.${verb}`), topics } : [];
  });
}
