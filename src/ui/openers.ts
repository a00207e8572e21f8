// The windows that no player needs at the start. Import them from here, or they join the first script.
import { onDemand } from "./windows/on-demand.ts";

export const openGmScreen = onDemand(async () => (await import("./gm/gm-screen.ts")).openGmScreen);
export const toggleGmScreen = onDemand(async () => (await import("./gm/gm-screen.ts")).toggleGmScreen);
export const openRequestWindow = onDemand(async () => (await import("./gm/request-window.ts")).openRequestWindow);
export const openImportWindow = onDemand(async () => (await import("./npcs/import-window.ts")).openImportWindow);
export const openHouseRules = onDemand(async () => (await import("./setup/house-rules-window.ts")).openHouseRules);
export const openCreation = onDemand(async () => (await import("./creation/creation-window.ts")).openCreation);
export const openWelcome = onDemand(async () => (await import("./setup/welcome.ts")).openWelcome);
export const openTour = onDemand(async () => (await import("./setup/tour.ts")).openTour);
export const openAdventure = onDemand(async () => (await import("./setup/adventure.ts")).askForAdventure);
export const openTurnPanel = onDemand(async () => (await import("./turn/panel.ts")).openTurnPanel);
export const openTrade = onDemand(async () => (await import("./trade/window.ts")).openTrade);
export const openRestWindow = onDemand(async () => (await import("./rests/rest-window.ts")).openRestWindow);
