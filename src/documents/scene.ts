import { upgradeScene } from "../data/migrations/upgrade.ts";

export class SystemScene extends Scene {
  /** Its tokens cannot wait: before one is built, the scene has dropped the old fields of its items. */
  static override migrateData(...args: Parameters<typeof Scene.migrateData>): ReturnType<typeof Scene.migrateData> {
    upgradeScene(args[0]);
    return super.migrateData(...args);
  }
}
