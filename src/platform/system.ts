export const SYSTEM_ID = "schicksal-chance";

/** The URL of a file in the system's folder. */
export const systemPath = (path: string): string => `systems/${SYSTEM_ID}/${path}`;

export const templatePath = (name: string): string => systemPath(`templates/${name}.hbs`);

export const isV14 = (): boolean => game.release.generation >= 14;

/** Foundry stores rolls and sheet choices under the class's name, which a minifier would change. */
export function pinName(constructor: object, name: string): void {
  Object.defineProperty(constructor, "name", { value: name });
}
