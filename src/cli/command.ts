import { parseArgs } from 'node:util';
import { ConstraintFileError } from '../checks/constraints/constraint-set.ts';
import { causeOf, UsageError } from '../node/errors.ts';
import { listed, printable } from '../text/quote.ts';
import { nearest } from '../text/suggest.ts';
import { print, printError } from './terminal.ts';
import { assertFitsInMemory } from './tuning.ts';

export const EXIT = { done: 0, findings: 1, usage: 2, stopped: 3 } as const;

export interface Flag {
  readonly help: string;
  /** What its value is called in the help. A flag with neither this nor `choices` is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  readonly repeats?: true;
  /** Several choices may be given, with commas between them. */
  readonly isList?: true;
}

type Flags = Readonly<Record<string, Flag>>;
type ValueOf<F extends Flag> = F extends { repeats: true }
  ? string[]
  : F extends { choices: readonly (infer Choice)[] }
    ? F extends { isList: true }
      ? Choice[]
      : Choice
    : F extends { value: string }
      ? string
      : boolean;
export type Values<Of extends Flags> = { readonly [Name in keyof Of]?: ValueOf<Of[Name]> };

export interface CommandSpec<Of extends Flags = Flags> {
  /** What follows `oscal-validate`, such as `convert FILE`. */
  readonly usage: string;
  readonly about: string;
  /** The least and the most arguments besides flags. */
  readonly operands: readonly [number, number];
  readonly flags: Of;
  /** Each without the leading `oscal-validate`. */
  readonly examples: readonly string[];
  /** Ends the help. */
  readonly more?: string;
}

export interface Command {
  readonly spec: CommandSpec;
  /** Gives the exit code, and never throws. */
  run(args: readonly string[]): Promise<number>;
}

export function defineCommand<const Of extends Flags>(
  spec: CommandSpec<Of>,
  action: (operands: string[], flags: Values<Of>) => number | Promise<number>,
): Command {
  return {
    spec,
    async run(args) {
      try {
        const { operands, values } = parse(spec, args);
        assertFitsInMemory(spec.usage.split(' ')[0] ?? '', operands);
        if (!values.help) return await action(operands, values as Values<Of>);
        print(helpFor(spec));
        return EXIT.done;
      } catch (error) {
        printError(`oscal-validate: ${describeFailure(error).split('\n').map(printable).join('\n')}\n`);
        return EXIT.usage;
      }
    },
  };
}

function describeFailure(error: unknown): string {
  if (error instanceof UsageError || error instanceof ConstraintFileError) return causeOf(error);
  // This is how V8 refuses a string past its own limit.
  if (error instanceof RangeError && error.message === 'Invalid string length') {
    return 'the output would be larger than the limit of 512 MB; give fewer or smaller documents';
  }
  return `internal error, please report it: ${causeOf(error)}`;
}

function parse({ usage, flags, operands: [least, most] }: CommandSpec, args: readonly string[]) {
  const takesValue = (flag: Flag | undefined) => (flag?.value ?? flag?.choices) !== undefined;
  const options = Object.entries(flags).map(
    ([name, flag]) => [name, { type: takesValue(flag) ? 'string' : 'boolean' }] as const,
  );
  // Node loads `parseArgs` on first use, which a command line without options is spared.
  const { tokens, positionals } = args.some((arg) => arg.startsWith('-'))
    ? parseArgs({ args: [...args], options: Object.fromEntries(options), strict: false, tokens: true })
    : { tokens: [], positionals: [...args] };
  const values: Record<string, boolean | string | string[]> = {};
  const wrong = (problem: string) =>
    new UsageError(`${problem}\nUsage: oscal-validate ${usage} [options]; --help says more`);
  if (tokens.some((token) => token.kind === 'option' && ['help', 'h'].includes(token.name)))
    return { operands: [], values: { help: true } };

  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (!flag) {
      const names = Object.keys(flags);
      const meant =
        nearest(name, names) ??
        names.find((each) => name.length > 2 && (each.startsWith(name) || name.startsWith(each)));
      throw wrong(`unknown option ${rawName}${meant ? `; did you mean --${meant}?` : ''}`);
    }
    if (takesValue(flag) ? value === undefined || (!inlineValue && value.startsWith('--')) : value !== undefined) {
      throw wrong(`${rawName} ${takesValue(flag) ? 'needs a' : 'takes no'} value`);
    }
    const given = (flag.isList ? value?.split(',').map((each) => each.trim()) : undefined) ?? [value ?? ''];
    const chosen = given.map((text) => {
      const choice = flag.choices ? flag.choices.find((each) => each.toLowerCase() === text.toLowerCase()) : text;
      if (choice !== undefined) return choice;
      throw wrong(`${rawName} must be ${listed(flag.choices ?? [], 'or')}${flag.isList ? ', or a list of them' : ''}`);
    });
    const earlier = values[name];
    if (flag.repeats || flag.isList) values[name] = [...(Array.isArray(earlier) ? earlier : []), ...chosen];
    else values[name] = takesValue(flag) ? (chosen[0] ?? '') : true;
  }
  if (positionals.length < least) throw wrong('an argument is missing');
  if (positionals.length > most) throw wrong(`unexpected argument ${positionals[most]}`);
  return { operands: positionals, values };
}

export function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.min(Math.max(...rows.map(([left]) => left.length)), 26);
  const row = (left: string) => (left.length > width ? `${left}\n  ${' '.repeat(width)}` : left.padEnd(width));
  return rows.map(([left, right]) => `  ${row(left)}  ${right}\n`).join('');
}

function helpFor({ usage, about, flags, examples, more }: CommandSpec): string {
  const rows = Object.entries(flags).map(([name, flag]) => {
    const value = flag.value ?? flag.choices?.join('|');
    return [`--${name}${value ? ` ${value}` : ''}`, flag.repeats ? `${flag.help} (repeatable)` : flag.help] as const;
  });
  return [
    `${about}\n`,
    `Usage: oscal-validate ${usage}${rows.length > 0 ? ' [options]' : ''}\n`,
    rows.length > 0 && `Options:\n${columns(rows)}`,
    `Examples:\n${examples.map((example) => `  oscal-validate ${example}\n`).join('')}`,
    more,
  ]
    .filter(Boolean)
    .join('\n');
}
