// Shows how each line and column of a pasted text was read, in `templates/partials/pasted.hbs`.
import { translate } from "../../platform/i18n.ts";
import { Refusal, reporting } from "../../platform/refusal.ts";
import { remarkText } from "../../play/npcs/import.ts";
import { decodeText } from "../../text/bytes.ts";
import { MOST_BYTES } from "../../text/npcs/parse.ts";
import {
  answersTo,
  hasFault,
  isFault,
  isNotice,
  isQuestion,
  needsAttention,
  type Block,
  type Choices,
  type ReadLine,
} from "../../text/npcs/reading.ts";

export interface Chip {
  text: string;
  icon?: string;
  value?: string;
  training?: string;
  isNew?: boolean;
}

/** What differs between NPCs and skills. */
export interface PasteSubject<Fact> {
  chipsOf: (line: ReadLine<Fact>) => Chip[];
  /** What the GM can make of a line, and of a column. */
  lineRoles: string[];
  columnRoles: string[];
  nameOf: (role: string) => string;
}

interface Picker {
  id: string;
  options: { value: string; label: string; selected: boolean }[];
}

interface LineView {
  id: string;
  number: number;
  source: string;
  chips: Chip[];
  remarks: { text: string; isFault: boolean; answers?: { yes: string; no: string } }[];
  picker?: Picker;
  canSplit: boolean;
  canJoin: boolean;
}

export interface PastePreview {
  blocks: { name?: string; isHeldBack: boolean; lines: LineView[]; columns?: (Picker & { label: string })[] }[];
  more: number;
}

/** The first `most` blocks, and as many of those with a fault or a question, wherever they stand. */
export function pastePreview<Fact>(
  blocks: Block<Fact>[],
  choices: Choices,
  subject: PasteSubject<Fact>,
  most = Infinity,
): PastePreview {
  const { chipsOf, lineRoles, columnRoles, nameOf } = subject;
  const firstName = blocks.find(({ lines }) => lines[0]?.role === "name")?.lines[0];

  /** Its first option stands for the reader's own reading. */
  function pickerOf(id: string, reading: string, roles: string[]): Picker {
    const chosen = choices.get(id);
    const own = { value: "", label: chosen ? translate("SC.Npcs.auto") : nameOf(reading), selected: !chosen };
    return {
      id,
      options: [own, ...roles.map((value) => ({ value, label: nameOf(value), selected: value === chosen }))],
    };
  }

  function lineView(read: ReadLine<Fact>): LineView {
    const { line, role = choices.get(line.id) } = read;
    // Chips and the picker already say what is new and what is noted.
    const remarks = read.remarks.filter((remark) => isFault(remark) || isQuestion(remark.cause) || isNotice(remark));
    return {
      ...line,
      chips: chipsOf(read),
      remarks: remarks.map((remark) => ({
        text: remarkText(remark),
        isFault: isFault(remark),
        answers: isQuestion(remark.cause) ? answersTo(remark.cause, read.role) : undefined,
      })),
      picker: role ? pickerOf(line.id, role, lineRoles) : undefined,
      canSplit: role !== "name" && lineRoles.includes("name"),
      canJoin: read.role === "name" && read !== firstName,
    };
  }

  const urgent = new Set(blocks.filter(needsAttention).slice(0, most));
  const shown = blocks.filter((block, index) => index < most || urgent.has(block));
  return {
    blocks: shown.map((block) => ({
      name: block.name,
      isHeldBack: hasFault(block),
      // A header is shown by its columns, unless the GM has made it one and may take that back.
      lines: block.lines
        .filter(({ line }) => !block.columns || choices.has(line.id))
        .slice(0, most * 2)
        .map(lineView),
      columns: block.columns?.map(({ id, label, role }, at) => ({
        label: label || translate("SC.Npcs.column", { number: at + 1 }),
        ...pickerOf(id, role, columnRoles),
      })),
    })),
    more: blocks.length - shown.filter(({ lines }) => lines.length <= most * 2).length,
  };
}

/** The text of a file that the GM has opened. */
export async function textIn(file: File, encoding?: string): Promise<string> {
  if (file.size > MOST_BYTES) throw new Refusal("SC.Npcs.Refusal.tooBig");
  const text = await decodeText(new Uint8Array(await file.arrayBuffer()), encoding);
  if (text === null) throw new Refusal("SC.Npcs.notText", { name: file.name });
  return text;
}

/** Lets the GM pick a file, whose text then replaces what is in the box. */
export function openInto(box: HTMLTextAreaElement): void {
  const chooser = Object.assign(box.ownerDocument.createElement("input"), {
    type: "file",
    accept: ".csv,.tsv,.txt,.md,text/*",
  });
  const fill = async (file?: File): Promise<void> => {
    if (file) box.value = await textIn(file);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  chooser.addEventListener("change", () => void reporting(() => fill(chooser.files?.[0])));
  chooser.click();
}
