const BLOCKS = "p, li, tr, br, div, h1, h2, h3, h4, h5, h6";

/** The paragraphs of a rich text as anyone may read them: without its secrets, and with each link as its label. */
export function paragraphsOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const hidden of body.querySelectorAll(".secret:not(.revealed), script, style")) hidden.remove();
  for (const block of body.querySelectorAll(BLOCKS)) block.after("\n");
  for (const cell of body.querySelectorAll("td, th")) cell.after(" ");
  const text = (body.textContent ?? "").replace(/(?:@\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}/g, "$1");
  return text.split("\n").flatMap((line) => line.trim() || []);
}

/** Text in which an editor has left entities such as `&quot;`. The browser knows them all. */
export function decodeEntities(text: string): string {
  const holder = document.createElement("textarea");
  return text.replace(/&#?\w+;/g, (entity) => {
    holder.innerHTML = entity;
    return holder.value;
  });
}
