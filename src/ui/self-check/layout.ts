// Finds every place on a window or card where something is cut off or lies on something else.
// It needs nothing but the page, so the browser tests measure with it too.

/** A line of text, a control or a picture. */
interface Piece {
  owner: Element;
  /** What it says. That may be the world's text. */
  text: string;
  box: DOMRect;
}

interface LayoutFault {
  kind: "offScreen" | "cutOff" | "overlaps" | "tooLong";
  piece: Piece;
  /** What cuts it off, or lies beneath it. */
  other?: Piece;
}

/** Rounding makes edges differ by this much. */
const SLACK = 1;
/** These draw an edge that their content must keep within, although they do not clip it. */
const FRAMES = "button, .sc-panel, .sc-banner";
/** These stay in place while the rest scrolls beneath them. */
const STICKY = ".sc-roll .sc-footer, .sc-tabs, .sc-screen-head";
const DROPDOWN_ARROW = 16;

export const contentOf = (surface: Element): Element => surface.querySelector(":scope > .window-content") ?? surface;

const shows = (element: Element): boolean =>
  element.checkVisibility({ opacityProperty: true }) && !element.closest(".sc-unseen, select *, textarea");

const pieceOf = (owner: Element, text: string): Piece => ({ owner, text, box: owner.getBoundingClientRect() });

export function linesOfText(root: Element): Piece[] {
  const lines: Piece[] = [];
  const nodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = nodes.nextNode(); node; node = nodes.nextNode()) {
    const [owner, text] = [node.parentElement, node.textContent?.trim().slice(0, 40)];
    if (!owner || !text || !shows(owner)) continue;
    range.selectNode(node);
    // A line's box is taller than its letters.
    for (const { x, y, width, height } of range.getClientRects()) {
      lines.push({ owner, text, box: new DOMRect(x, y + height * 0.2, width, height * 0.6) });
    }
  }
  return lines;
}

function controlsAndPictures(root: Element): Piece[] {
  const elements = [...root.querySelectorAll("button, input, select, img, svg")].filter(shows);
  return elements.map((element) => pieceOf(element, element.ariaLabel ?? element.outerHTML.slice(0, 70)));
}

function commonPart(a: DOMRect, b: DOMRect): DOMRect {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
}

/** What can be scrolled to is not cut off, but it covers nothing while it is out of view. */
function clip(piece: Piece, root: Element): { inView: Piece; faults: LayoutFault[] } {
  const faults: LayoutFault[] = [];
  let { box } = piece;
  for (let outer: Element | null = piece.owner; outer && root.contains(outer); outer = outer.parentElement) {
    const { overflowY, webkitLineClamp } = getComputedStyle(outer);
    if (overflowY === "visible" && outer !== root && !outer.matches(FRAMES)) continue;
    const frame = pieceOf(outer, `.${outer.className}`);
    // A long name ends in an ellipsis on purpose.
    const isShortened = webkitLineClamp !== "none";
    const spillsSideways = box.left < frame.box.left - SLACK || box.right > frame.box.right + SLACK;
    const spillsDown = box.top < frame.box.top - SLACK || box.bottom > frame.box.bottom + SLACK;
    if ((spillsSideways && !outer.matches(".sc-scroll")) || (spillsDown && overflowY !== "auto" && !isShortened)) {
      faults.push({ kind: "cutOff", piece, other: frame });
    }
    box = commonPart(box, frame.box);
    if (!box.width || !box.height) break;
  }
  return { inView: { ...piece, box }, faults };
}

function overlap(a: Piece, b: Piece): boolean {
  const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
  const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
  if (across <= SLACK || down <= SLACK || a.owner.contains(b.owner) || b.owner.contains(a.owner)) return false;
  return !a.owner.closest(STICKY) === !b.owner.closest(STICKY);
}

function overlaps(pieces: Piece[]): LayoutFault[] {
  return pieces.flatMap((piece, index) => {
    const others = pieces.slice(index + 1).filter((other) => overlap(piece, other));
    return others.map((other): LayoutFault => ({ kind: "overlaps", piece, other }));
  });
}

/** A long name may scroll in its field. Numbers, our own hints and the chosen option must show whole. */
function textToFit(field: HTMLInputElement | HTMLSelectElement): string {
  if (field instanceof HTMLSelectElement) return field.selectedOptions[0]?.text ?? "";
  if (!field.value) return field.placeholder;
  return /^-?\d+$/.test(field.value) ? field.value : "";
}

function overfullFields(root: Element): LayoutFault[] {
  const ruler = document.createElement("canvas").getContext("2d");
  const fields = root.querySelectorAll<HTMLInputElement | HTMLSelectElement>("input[type=text], select:not([size])");
  return [...fields].filter(shows).flatMap((field): LayoutFault[] => {
    if (!ruler) return [];
    const { fontWeight, fontSize, fontFamily, paddingLeft } = getComputedStyle(field);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - 2 * parseFloat(paddingLeft) - (field.matches("select") ? DROPDOWN_ARROW : 0);
    const text = textToFit(field);
    return ruler.measureText(text).width > room + SLACK ? [{ kind: "tooLong", piece: pieceOf(field, text) }] : [];
  });
}

function offScreen(frame: Element): LayoutFault[] {
  const piece = pieceOf(frame, "the window");
  const { top, left, bottom, right } = piece.box;
  const fits = top >= 0 && left >= 0 && bottom <= innerHeight + SLACK && right <= innerWidth + SLACK;
  return fits ? [] : [{ kind: "offScreen", piece }];
}

export function layoutFaults(surface: Element): LayoutFault[] {
  const root = contentOf(surface);
  const clipped = [...linesOfText(root), ...controlsAndPictures(root)].map((piece) => clip(piece, root));
  return [
    ...(root === surface ? [] : offScreen(surface)),
    ...clipped.flatMap(({ faults }) => faults),
    ...overlaps(clipped.map(({ inView }) => inView)),
    ...overfullFields(root),
  ];
}
