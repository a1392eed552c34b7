import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { projectRoot } from './shared.ts';

export const COMMAND = join(projectRoot, 'dist/oscal-validate.cjs');

/** Runs the built command. `npm test` builds it first. */
export function run(args, options = {}) {
  const defaults = { cwd: projectRoot, encoding: 'utf8', maxBuffer: 2 ** 30, timeout: 110_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { ...defaults, ...options });
  return { status, stdout: String(stdout), stderr: String(stderr) };
}

export function runJson(args, options = {}) {
  const result = run([...args, '--format', 'json'], options);
  return { ...result, report: JSON.parse(result.stdout) };
}

/** A folder that lasts for one test. A content that is neither text nor bytes is written as JSON. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'oscal-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const isSaved = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isSaved ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}
