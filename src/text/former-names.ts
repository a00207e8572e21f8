const REMEMBERED = 10;

/** What a renamed thing is still found by, so that links keep working: its last names, except those in use now. */
export const rememberedNames = (oldestFirst: readonly string[], inUse: readonly string[]): string[] =>
  [...new Set(oldestFirst)].filter((name) => name && !inUse.includes(name)).slice(-REMEMBERED);
