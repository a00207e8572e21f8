// Runs inside each client: the real system without its interface, and every export of the layers below ui/.
import "../../../src/main.ts";

const modules = import.meta.glob(["../../../src/*/**/*.ts", "!../../../src/ui/**", "!../../../src/**/*.test.ts"], {
  eager: true,
});

export function src(path: string): unknown {
  const found = modules[`../../../src/${path}.ts`];
  if (!found) throw new Error(`There is no src/${path}.ts below ui/.`);
  return found;
}
