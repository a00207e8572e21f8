// What a plan adds, changes and retires, in words (G2).
import { entryLabel, houseRules, type HouseRules, type NamedList } from "../../data/house-rules.ts";
import { setting } from "../../data/settings.ts";
import { GAME_SETTING_KEYS } from "../../data/settings/game-settings.ts";
import { SETTINGS, type SettingKey } from "../../data/settings/table.ts";
import { labelText, translate } from "../../platform/i18n.ts";
import type { Plan } from "../../play/game/store.ts";
import { isSameJson } from "../../text/same-json.ts";
import { LISTS, type Entry } from "./editor/lists.ts";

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

function listChanges(topic: string, list: NamedList, before: Entry[], after: Entry[]): Change[] {
  const inPlay = (entries: Entry[]): Map<string, Entry> =>
    new Map(entries.filter(({ retired }) => !retired).map((entry) => [entry.key, entry]));
  const [old, next] = [inPlay(before), inPlay(after)];
  const nameOf = (entry: Entry): string => labelText(entryLabel(list, entry));
  const changes = [...next.values()].flatMap((entry): Change[] => {
    const was = old.get(entry.key);
    if (!was) return [{ verb: "added", topic, name: nameOf(entry) }];
    const name = [...new Set([nameOf(was), nameOf(entry)])].join(" → ");
    return !isSameJson(was, entry) ? [{ verb: "changed", topic, name }] : [];
  });
  const shared = (a: Map<string, Entry>, b: Map<string, Entry>): string[] => [...a.keys()].filter((key) => b.has(key));
  if (!isSameJson(shared(old, next), shared(next, old))) {
    changes.push({ verb: "changed", topic, name: translate("SC.GameFile.order") });
  }
  const gone = [...old.values()].filter(({ key }) => !next.has(key));
  return [...changes, ...gone.map((entry): Change => ({ verb: "retired", topic, name: nameOf(entry) }))];
}

const PARTS = {
  aidsOff: "SC.HouseRules.tableAids.title",
  initiative: "SC.HouseRules.Aid.initiative",
  healthMax: "SC.HouseRules.healthMax",
  creation: "SC.HouseRules.creation.title",
  prices: "SC.HouseRules.prices.title",
} satisfies Partial<Record<keyof HouseRules, string>>;

function valueText(key: SettingKey, value: unknown): string {
  if (typeof value === "boolean") return translate(value ? "SC.GameFile.on" : "SC.GameFile.off");
  const label = SETTINGS[key].choices?.[String(value)];
  return label ? translate(label) : String(value);
}

export function changesIn({ rules, settings, items }: Plan): ChangeGroup[] {
  const world = houseRules();
  const parts = Object.entries(PARTS).filter(
    ([part]) => !isSameJson(Reflect.get(world, part), Reflect.get(rules, part)),
  );
  const reset = GAME_SETTING_KEYS.filter((key) => settings[key] !== undefined && settings[key] !== setting(key));
  const changes = [
    ...LISTS.flatMap((list) => listChanges(list.title(), list.names, list.entries(world), list.entries(rules))),
    ...parts.map(([, key]): Change => ({
      verb: "changed",
      topic: translate("SC.HouseRules.name"),
      name: translate(key),
    })),
    ...reset.map((key): Change => ({
      verb: "changed",
      topic: translate(`SC.Setting.${key}.name`),
      name: `${valueText(key, setting(key))} → ${valueText(key, settings[key])}`,
    })),
    ...items.map(({ data, existing }): Change => ({
      verb: existing ? "changed" : "added",
      topic: translate(`TYPES.Item.${data.type}`),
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
