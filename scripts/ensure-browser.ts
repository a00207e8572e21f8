// Runs first in `npm test`, so that a missing browser is installed or named before minutes have been spent.
import { spawnSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { findChromium } from "./lib/chromium.ts";
import { fail } from "./lib/command.ts";

const executablePath = findChromium();

/** Blank if the browser starts. */
async function launchFault(): Promise<string> {
  try {
    await (await chromium.launch({ executablePath })).close();
    return "";
  } catch (error) {
    return String(error).split("\n", 1).join();
  }
}

let fault = await launchFault();
if (fault && !executablePath) {
  console.log("No Chrome, Edge or Chromium was found, so Playwright's own is being installed.");
  spawnSync("npx playwright install --only-shell chromium", { stdio: "inherit", shell: true });
  fault = await launchFault();
}
if (fault) {
  fail(`The browser tests cannot start ${executablePath ?? "a browser"}.
${fault}

Do one of these, and run the tests again:
- Install Chrome, Edge or Chromium (on Debian: sudo apt install chromium).
- Set CHROMIUM to the path of such a browser.
- Run: npx playwright install --with-deps chromium`);
}
