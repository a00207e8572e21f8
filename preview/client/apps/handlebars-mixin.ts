import { deepClone, messageOf, type Data } from "../../shared/data.ts";
import type { RenderOptions } from "../core/session.ts";
import { loadTemplates, renderTemplate } from "../core/templates.ts";
import type { ApplicationV2 } from "./application.ts";
import { parseChildren } from "./dom.ts";

interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  id?: string;
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptors: Record<string, Part> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await loadTemplates(
        Object.values(this.#descriptors).flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
    }

    /** All parts get the same context object, so what one adds, the next one sees. */
    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts as string[]) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`Part "${id}" is not a supported template part for ${this.constructor.name}`);
        try {
          rendered[id] = this.#parse(
            id,
            part,
            await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
          );
        } catch (cause) {
          throw new Error(`Failed to render template part "${id}": ${messageOf(cause)}`, { cause });
        }
      }
      return rendered;
    }

    #parse(id: string, part: Part, markup: string): HTMLElement {
      const [root, ...others] = parseChildren(markup);
      if (!root || others.length > 0) throw new Error(`Template part "${id}" must render a single HTML element.`);
      root.dataset.applicationPart = id;
      if (part.id) root.id = `${this.id}-${part.id}`;
      root.classList.add(...(part.classes ?? []));
      return root;
    }

    /** A part is replaced whole, with what was typed into it. One that is not rendered again stays as it is. */
    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement): void {
      for (const [id, fresh] of Object.entries(result)) {
        const prior = content.querySelector(`[data-application-part="${id}"]`);
        if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
      }
    }
  };
}
