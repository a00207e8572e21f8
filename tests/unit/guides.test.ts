import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { readLanguage } from "../../scripts/lib/languages.ts";

const guides = readdirSync("docs/guide").map((file) => ({ file, text: readFileSync(`docs/guide/${file}`, "utf8") }));
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test.each(guides)("what $file sets in bold is a label of the interface", ({ file, text }) => {
  const labels = new Set(Object.values(readLanguage(file.slice(-5, -3))));
  const bold = matches(text, /\*\*(.+?)\*\*/g);
  expect(bold.length).toBeGreaterThan(5);
  expect(bold.filter((label) => !labels.has(label))).toEqual([]);
});

test("no link in the manual is dead", () => {
  const docs = readdirSync("docs", { recursive: true, encoding: "utf8" }).map((file) => join("docs", file));
  const pages = [...readdirSync("."), ...docs].filter((file) => file.endsWith(".md"));
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-");
  const isAlive = (page, link) => {
    const [path, anchor] = link.split("#");
    const target = path ? join(dirname(page), path) : page;
    if (!existsSync(target)) return false;
    return (
      !anchor ||
      matches(readFileSync(target, "utf8"), /^#+ (.+)/gm)
        .map(anchorOf)
        .includes(anchor)
    );
  };
  const links = pages.flatMap((page) =>
    matches(readFileSync(page, "utf8"), /\]\((?!https?:)([^)\s]+)\)/g).map((link) => ({ page, link })),
  );
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(({ page, link }) => !isAlive(page, link))).toEqual([]);
});

test("docs/images holds the README's pictures and those of the guides, and no other", () => {
  const shown = guides.flatMap(({ text }) => matches(text, /\(\.\.\/images\/(.+?)\)/g));
  expect(new Set(readdirSync("docs/images"))).toEqual(new Set([...shown, "table.png", "campaign.png"]));
});
