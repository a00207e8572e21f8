const CHANGES = ["create", "update", "delete"] as const;
const OF_ACTORS = ["Actor", "Item", "ActiveEffect", "Token"] as const;
const WATCHED = [...OF_ACTORS, "Scene", "User", "ChatMessage", "Combat", "Combatant", "JournalEntry"] as const;

/** One check is several writes; a window is redrawn once they have stopped. */
const SETTLE_MS = 50;

/** Calls back after anything that a window shows may have changed. Returns the function that stops it. */
export function watchWorld(callback: () => void): () => void {
  const onChange = foundry.utils.debounce(callback, SETTLE_MS);
  const hooks = [
    ...CHANGES.flatMap((change) => WATCHED.map((name) => `${change}${name}` as const)),
    "schicksal-chance.settingsChange" as const,
    "schicksal-chance.revise" as const,
    "diceSoNiceRollComplete" as const,
  ];
  for (const hook of hooks) Hooks.on(hook, onChange);
  // The world may have moved on while the window's templates were loading.
  onChange();
  return () => hooks.forEach((hook) => Hooks.off(hook, onChange));
}

/** Calls back at once, and for good, whenever an actor or a rule may have changed. */
export function watchActors(callback: () => void): void {
  for (const change of CHANGES) for (const name of OF_ACTORS) Hooks.on(`${change}${name}`, callback);
  Hooks.on("schicksal-chance.settingsChange", callback);
}
