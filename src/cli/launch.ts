// Starts the bundled command from the bytecode that the build saved, since compiling it would take longer than
// validating a small file.
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';

export interface Bundle {
  /** Runs a command line, and gives its exit code. */
  readonly main: (args: readonly string[]) => Promise<number>;
  /** Runs a command line as this process. */
  readonly start: (args: readonly string[]) => void;
}

/** A script has no `require` or `import()` of its own, so it is given them. */
type BundleFunction = (load: NodeJS.Require, importModule: (name: string) => Promise<unknown>, file: string) => Bundle;

/**
 * V8 accepts bytecode from any Node that shares its version, and may then crash (nodejs/node#62781). So the file is
 * named for one Node exactly. The size of the executable tells apart two builds of one release.
 */
function bytecodeFile(file: string): string {
  const { version, platform, arch, execPath } = process;
  return `${file}.${version}-${platform}-${arch}-${statSync(execPath).size}.bytecode`;
}

/**
 * Of the source, V8 checks only the length. So a copy of it is saved before the bytecode: comparing that is far quicker
 * than loading a hash function.
 */
function savedBytecode(file: string, source: Buffer): Buffer | undefined {
  const path = bytecodeFile(file);
  if (!existsSync(path)) return undefined;
  const saved = readFileSync(path);
  return saved.subarray(0, source.length).equals(source) ? saved.subarray(source.length) : undefined;
}

export function loadBundle(file: string, load: NodeJS.Require): Bundle & { saveBytecode: () => void } {
  const source = readFileSync(file);
  // The bundle is ASCII, which is quickest to decode as Latin-1.
  const script = new Script(source.toString('latin1'), { filename: file, cachedData: savedBytecode(file, source) });
  const { main, start } = (script.runInThisContext() as BundleFunction)(load, (name) => import(name), file);
  const saveBytecode = () => writeFileSync(bytecodeFile(file), Buffer.concat([source, script.createCachedData()]));
  return { main, start, saveBytecode };
}

/** Which bundle runs which command line. The build works it out from scripts/build/bundles.ts. */
interface Routes {
  /** By the command's name, which is empty for the bare command. */
  readonly bundlesOf: ReadonlyMap<string, { readonly plain: string; readonly withExtras: string }>;
  /** Matches an argument that may need the modules which the smaller bundles leave out. */
  readonly extraArgument: RegExp;
}

export function launch(folder: string, { bundlesOf, extraArgument }: Routes): void {
  const args = process.argv.slice(2);
  const bundles = bundlesOf.get(args.find((arg) => arg !== 'help') ?? '') ?? bundlesOf.get('');
  const name = args.some((arg) => extraArgument.test(arg)) ? bundles?.withExtras : bundles?.plain;
  loadBundle(`${folder}/${name}.cjs`, require).start(args);
}
