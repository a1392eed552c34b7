import { childrenNamed, type Element, parseElements, requiredAttribute } from './element.ts';

/** Gives the text of a published file. */
export type ReadPublished = (url: string) => Promise<string>;

export interface Module {
  /** `catalog`, `metadata`: the same in every release. */
  readonly name: string;
  readonly url: string;
  readonly root: Element;
  readonly imports: readonly Module[];
}

/** Reads the modules at `urls` and all that they import, each once. */
export async function readModules(urls: readonly string[], read: ReadPublished): Promise<Module[]> {
  const modules = new Map<string, Module>();
  const load = async (url: string): Promise<Module> => {
    const known = modules.get(url);
    if (known) return known;
    const root = parseElements(await expandEntities(url, read));
    const imports: Module[] = [];
    for (const child of childrenNamed(root, 'import')) {
      imports.push(await load(new URL(requiredAttribute(child, 'href'), url).href));
    }
    const module = { name: /oscal_([a-z-]+)_metaschema[^/]*$/.exec(url)?.[1] ?? url, url, root, imports };
    modules.set(url, module);
    return module;
  };
  for (const url of urls) await load(url);
  return [...modules.values()];
}

/** Up to 1.2.2, modules share lists of values through external entities. */
async function expandEntities(url: string, read: ReadPublished): Promise<string> {
  let xml = (await read(url)).replaceAll(/<!--.*?-->/gs, '');
  for (const [, name, href = ''] of xml.matchAll(/<!ENTITY\s+(\S+)\s+SYSTEM\s+"([^"]+)"/g)) {
    if (!xml.includes(`&${name};`)) continue;
    const content = (await read(new URL(href, url).href)).replace(/<\?xml\s.*?\?>/s, '');
    xml = xml.replaceAll(`&${name};`, () => content);
  }
  return xml;
}
