import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

/** The headless shell comes first: it opens a context much faster than the whole browser does. */
const ON_PATH = [
  "chromium-headless-shell",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
  "chromium",
  "chromium-browser",
];
const MAC_APPS = ["Google Chrome", "Microsoft Edge", "Chromium"].map((name) => `${name}.app/Contents/MacOS/${name}`);
const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

const within = (folders: (string | undefined)[], names: string[]): string[] =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? join(folder, name) : [])));

/** The browser named in CHROMIUM, or an installed Chrome, Edge or Chromium. Without one, Playwright uses its own. */
export function findChromium(): string | undefined {
  const { env } = process;
  const candidates = [
    ...within((env.PATH ?? "").split(delimiter), ON_PATH),
    ...within(["/Applications", join(homedir(), "Applications")], MAC_APPS),
    ...within([env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA], WINDOWS_APPS),
  ];
  return env.CHROMIUM || candidates.find((path) => existsSync(path));
}
