// The library and the two servers, once they are running, against a cold run of the command.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type * as Library from '../src/index.ts';
import { openInServer } from './editor.ts';
import { planOnCatalog } from './generated.ts';
import { COMMAND, ours, rev5 } from './inputs.ts';
import { BARE_ENV, interleave, median, milliseconds, printTable, ratio } from './measure.ts';

const REPEATS = 21;
const host = { read: (path: string) => readFileSync(path) };

/** One piece of work, as each front end is asked for it. */
interface Work {
  readonly name: string;
  readonly command: readonly string[];
  readonly library: () => unknown;
  readonly tool?: { readonly name: string; readonly arguments: Record<string, string> };
  /** The file in which an editor's keystroke is timed. */
  readonly edited?: string;
}

async function timeRepeatedly(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let turn = 0; turn < REPEATS; turn++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

/** From a keystroke in the title to its diagnostics. */
async function editorEdit(path: string): Promise<number> {
  const editor = await openInServer(path);
  const time = await timeRepeatedly(editor.type);
  editor.close();
  return time;
}

async function assistantCall(tool: NonNullable<Work['tool']>, cwd: string): Promise<number> {
  const client = new Client({ name: 'bench', version: '1' });
  const args = [COMMAND, 'mcp', '--root', '/'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env: BARE_ENV, cwd }));
  try {
    return await timeRepeatedly(async () => {
      if ((await client.callTool(tool)).isError) throw new Error(`the MCP server refused ${JSON.stringify(tool)}`);
    });
  } finally {
    await client.close();
  }
}

function worksOn(library: typeof Library, plan: string): Work[] {
  const inMemory = (path: string) => ({ path, content: readFileSync(path, 'utf8') });
  const validating = (name: string, path: string): Work => {
    const { content } = inMemory(path);
    const tool = { name: 'validate', arguments: { path } };
    return { name, command: [path], library: () => library.validate(content, { path, host }), tool, edited: path };
  };
  const document = inMemory(plan);
  const options = { path: plan, host };
  const reused = library.createValidator({ host });
  return [
    validating('Validating the example profile', resolve('examples/profile.json')),
    validating('Validating the SP 800-53 catalog', rev5('catalog')),
    validating('Validating a 1 MB SSP on that catalog', plan),
    {
      name: 'The same, with a validator that is reused',
      command: [plan],
      library: () => reused.validate(document.content, plan),
    },
    { name: '`fix` of that SSP', command: ['fix', plan], library: () => library.fix([document], { host }) },
    {
      name: '`coverage` of it',
      command: ['coverage', plan],
      library: () => library.coverage(document.content, options),
      tool: { name: 'coverage', arguments: { path: plan } },
    },
    {
      name: '`changes` between two copies of it',
      command: ['changes', plan, plan],
      library: () => library.changes(document, document, { host }),
      tool: { name: 'changes', arguments: { old: plan, new: plan } },
    },
  ];
}

export async function servers(rounds: number): Promise<void> {
  const built = (await import(pathToFileURL(resolve('dist/index.js')).href)) as typeof Library;
  const plan = planOnCatalog(400);
  const rows: string[][] = [];
  for (const { name, command, library, tool, edited } of worksOn(built, plan)) {
    const { cold } = interleave({ cold: ours(...command) }, rounds);
    const warm = [
      await timeRepeatedly(library),
      edited === undefined ? undefined : await editorEdit(edited),
      tool && (await assistantCall(tool, dirname(plan))),
    ];
    const cells = warm.map((ms) => (ms === undefined ? '–' : `${milliseconds(ms)}, ${ratio(ms, cold.ms)}`));
    rows.push([name, milliseconds(cold.ms), ...cells]);
  }
  printTable('Warm, against a cold run', ['Work', 'Cold', 'Library', 'LSP edit', 'MCP call'], rows);
}
