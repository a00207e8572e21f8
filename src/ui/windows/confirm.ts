import { translate, type Placeholders } from "../../platform/i18n.ts";
import { openBeside } from "./beside.ts";
import { rememberOpener } from "./focus.ts";

interface Asking {
  dialog: foundry.applications.api.DialogV2;
  answer: (isConfirmed: boolean) => void;
}

/** The questions that are open, by their text. */
const beingAsked = new Map<string, Asking>();

/** A question that is open already comes forward. Its answer goes to whoever asked last, and the earlier one gets a no. */
function takeOver(asking: Asking): Promise<boolean> {
  asking.answer(false);
  if (asking.dialog.rendered) asking.dialog.bringToFront();
  return new Promise((resolve) => {
    asking.answer = resolve;
  });
}

/** Asks before something that cannot be undone or is seldom meant. `verb` titles the window and its yes. */
export function confirms(verb: string, question: string, placeholders?: Placeholders): Promise<boolean> {
  const text = translate(question, placeholders);
  const open = beingAsked.get(text);
  if (open) return takeOver(open);
  const returnFocus = rememberOpener();
  let isConfirmed = false;
  const dialog = new foundry.applications.api.DialogV2({
    classes: ["sc"],
    window: { title: verb },
    position: { width: 400 },
    content: `<p>${foundry.utils.escapeHTML(text)}</p>`,
    buttons: [
      { action: "yes", label: verb, icon: "fa-solid fa-check" },
      { action: "no", label: "SC.Prompt.decline", icon: "fa-solid fa-xmark", default: true },
    ],
    submit: async (answer: unknown) => {
      isConfirmed = answer === "yes";
    },
  });
  return new Promise((resolve, reject) => {
    const asking: Asking = { dialog, answer: resolve };
    beingAsked.set(text, asking);
    dialog.addEventListener("close", () => {
      beingAsked.delete(text);
      returnFocus();
      asking.answer(isConfirmed);
    });
    openBeside(dialog)
      .catch((error: unknown) => {
        beingAsked.delete(text);
        throw error;
      })
      .catch(reject);
  });
}
