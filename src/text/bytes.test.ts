import { expect, test } from "vitest";
import { clip, decodeText } from "./bytes.ts";

test.each([
  ["Climbing", "Climbing"],
  ["Lockpicking", "Lockp…"],
  ["𠮷𠮷𠮷", "𠮷…"],
  ['"""""', '""…'],
])("%s in 10 bytes of JSON is %s", (text, clipped) => {
  expect(clip(text, 10)).toBe(clipped);
});

const TEXT = "Name;Stärke;Dextérité\nGarde de la ville;3;2\nRäuber;4;1";
const inBytes = (umlaut: number, acute: number) =>
  [...TEXT].map((c) => ({ ä: umlaut, é: acute })[c] ?? c.charCodeAt(0));

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(inBytes(0xe4, 0xe9))],
])("decodes %s", async (_, bytes) => expect(await decodeText(bytes)).toBe(TEXT));

test.each(["Dextérité", "Épée;è", "Maß", "Île à ça", '{ "name": "Séduction" }', "Öl;Tür", "é"])(
  "a file of only %s in Windows-1252 keeps its accents",
  async (text) => expect(await decodeText(Buffer.from(text, "latin1"))).toBe(text),
);

test("decodes as it is told to", async () => {
  expect(await decodeText(Buffer.from(inBytes(0x8a, 0x8e)), "macintosh")).toBe(TEXT);
  expect(await decodeText(Buffer.from(TEXT, "utf16le"), "utf-16le")).toBe(TEXT);
});

test("does not take a workbook for text", async () => {
  expect(await decodeText(Buffer.from("PK\x03\x04\x14\0\0\0"))).toBeNull();
});
