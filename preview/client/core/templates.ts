import Handlebars from "handlebars";
import { session } from "./session.ts";

export const ROLL_TEMPLATE = "templates/dice/roll.hbs";

/** Our own markup for the core templates that the table itself draws. */
const CORE_TEMPLATES: Record<string, string> = {
  [ROLL_TEMPLATE]: `<div class="dice-roll">{{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{formula}}</div>{{{tooltip}}}
    <h4 class="dice-total">{{total}}</h4></div></div>`,
};

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  return Handlebars.compile(CORE_TEMPLATES[path] ?? (await session.environment.readText(path)));
}

/** A loaded template is also a partial, under its path or the given id. */
export async function getTemplate(path: string, id = path): Promise<Handlebars.TemplateDelegate> {
  const loading = compiled.get(path) ?? compile(path);
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  return (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
