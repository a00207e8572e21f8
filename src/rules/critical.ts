export { criticalOfDice } from "./check.ts";
