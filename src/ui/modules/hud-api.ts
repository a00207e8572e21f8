// The part of Token Action HUD Core 2 that the system uses, as read in its source. See docs/modules.md.

export interface HudAction {
  /** The HUD stores each user's order and choice of actions by it. */
  id: string;
  name: string;
  img?: string;
  cssClass?: string;
  info1?: { text: string };
  onClick(): void;
}

export interface HudGroup {
  id: string;
  name: string;
  type: "system";
}

/** `nestId` is the path of ids, joined by "_". */
interface HudTab {
  id: string;
  nestId: string;
  name: string;
  groups: (HudGroup & { nestId: string })[];
}

export interface HudDefaults {
  layout: HudTab[];
  groups: HudGroup[];
}

export interface ActionHandler {
  /** None while several tokens are selected. */
  readonly actor: unknown;
  /** Of the click that is being handled. */
  readonly isShift: boolean | undefined;
  buildSystemActions(): Promise<void>;
  addActions(actions: HudAction[], group: Pick<HudGroup, "id" | "type">): void;
}

interface SystemManager {
  getActionHandler(): ActionHandler;
  getRollHandler(): object;
  getAvailableRollHandlers(): Record<string, string>;
  registerDefaults(): Promise<HudDefaults>;
}

export interface HudApi {
  ActionHandler: new () => ActionHandler;
  RollHandler: new () => object;
  SystemManager: new () => SystemManager;
}

export interface HudSystem {
  SystemManager: new () => SystemManager;
  requiredCoreModuleVersion: string;
}
