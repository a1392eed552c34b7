import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith, run } from '../support/command.ts';

const STACK_FRAME = /^\s+at .*:\d+:\d+\)?$/m;

/** The built command, in a temporary folder that holds `files`. It runs in the subfolder `from`. */
export function stage(files, from = '.') {
  const folder = folderWith(files);
  const cwd = join(folder, from);
  const env = { PATH: process.env.PATH, HOME: folder, NODE_OPTIONS: '--max-old-space-size=1024' };

  /** Fails the test if the command crashes or hangs. `said` is both outputs together. */
  const cli = (...args) => {
    const { status, stdout, stderr } = run(args, { cwd, env });
    expect(status, `killed: ${args.join(' ')}`).not.toBeNull();
    expect(stderr).not.toContain('internal error');
    expect(stderr).not.toMatch(STACK_FRAME);
    return { status, stdout, stderr, said: stdout + stderr };
  };
  const json = (...args) => {
    const { stdout, said } = cli(...args, '--format', 'json');
    expect(stdout.slice(0, 1), said.slice(0, 500)).toBe('{');
    return JSON.parse(stdout);
  };
  const text = (path) => readFileSync(join(cwd, path), 'utf8');
  return {
    cwd,
    cli,
    json,
    text,
    exists: (path) => existsSync(join(cwd, path)),
    /** What a JSON document holds under its root key. */
    root: (path) => Object.values(JSON.parse(text(path)))[0],
    findings: (severity, ...args) => json(...args).findings.filter((finding) => finding.severity === severity),
  };
}

/** A test that gives `check` a stage with `files`. */
export function scenario(name, files, check, from = '.') {
  it(name, () => check(stage(files, from)));
}
