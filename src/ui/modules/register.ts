/** Only an active module fires its hook, so no other world fetches the code. */
export function registerModules(): void {
  Hooks.once("tokenActionHudCoreApiReady", ({ api }) => {
    import("./hud.ts").then(({ joinHud }) => joinHud(api)).catch(console.error);
  });

  // Item Piles looks for the system a moment after its hook, which is too late to start fetching.
  const fetchItemPiles = (): Promise<{ joinItemPiles: () => void }> => import("./item-piles.ts");
  if (game.modules.get("item-piles")?.active) fetchItemPiles().catch(console.error);
  Hooks.once("item-piles-ready", () => {
    fetchItemPiles()
      .then(({ joinItemPiles }) => joinItemPiles())
      .catch(console.error);
  });
}
