// Rules are written for Java's regular expressions. This rewrites one for JavaScript's `v` flag, with the same meaning.
import { propertyClass, SHORTHAND_CLASSES } from './pattern-classes.ts';

const LINE_END = String.raw`\n\r\x85\u2028\u2029`;
const TEXT_END = String.raw`(?=(?:\r\n|[${LINE_END}])?$)`;
const ANCHORS = new Map([
  ['A', '^'],
  ['z', '$'],
  ['Z', TEXT_END],
  ['b', String.raw`\b`],
  ['B', String.raw`\B`],
  ['R', String.raw`(?:\r\n|[\v\f${LINE_END}])`],
]);
const CONTROLS = new Map(Object.entries({ t: '\t', n: '\n', r: '\r', f: '\f', a: '\x07', e: '\x1b' }));
const BRACED_CODE_POINT = /^\\x\{(10\p{AHex}{4}|\p{AHex}{1,5})\}/u;
const FIXED_CODE_POINT = /^\\(?:x(\p{AHex}{2})|u(\p{AHex}{4}))/u;
const MAX_DEPTH = 100;

/** A pattern that Java would refuse, or that JavaScript cannot match as Java does. */
export class UntranslatablePattern extends Error {}

const escaped = (character: string) =>
  /[A-Za-z0-9]/.test(character) ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;

/** Group 1 is named `g1` and so on, since the groups that stand in for Java's atomic ones would upset the numbers. */
export class PatternTranslation {
  readonly source: string;
  groupCount = 0;
  #rest: string;
  #flags: string;
  #atomicCount = 0;
  readonly #groupNames = new Map<string, number>();

  /** `flags` are those that Java also takes inline: `(?ims)`. */
  constructor(java: string, flags: string) {
    this.#rest = java.replaceAll(/\\Q(.*?)(?:\\E|$)|\\./gs, (all, quoted?: string) =>
      quoted === undefined ? all : quoted.replaceAll(/[^A-Za-z0-9]/gu, '\\$&'),
    );
    this.#flags = flags;
    this.source = this.#alternatives(0);
    if (this.#rest !== '') throw new UntranslatablePattern('a `)` has no `(`');
  }

  #take(pattern: RegExp): RegExpExecArray | undefined {
    const match = pattern.exec(this.#rest) ?? undefined;
    if (match) this.#rest = this.#rest.slice(match[0].length);
    return match;
  }

  #skipComments(): void {
    if (this.#flags.includes('x')) this.#take(/^(?:\s|#.*)+/);
  }

  #alternatives(depth: number): string {
    if (depth > MAX_DEPTH) throw new UntranslatablePattern('it nests too deeply');
    let source = '';
    for (this.#skipComments(); this.#rest !== '' && !this.#rest.startsWith(')'); this.#skipComments()) {
      source += this.#take(/^\|/) ? '|' : this.#quantified(this.#atom(depth));
    }
    return source;
  }

  #quantified(atom: string): string {
    this.#skipComments();
    const [, count, manner] = this.#take(/^([*+?]|\{\d+(?:,\d*)?\})([?+]?)/) ?? [];
    if (count === undefined) return atom;
    return manner === '+' ? this.#atomic(`(?:${atom})${count}`) : `(?:${atom})${count}${manner}`;
  }

  /** What a lookahead has matched is never given back. */
  #atomic(source: string): string {
    const name = `atomic${++this.#atomicCount}`;
    return `(?=(?<${name}>${source}))\\k<${name}>`;
  }

  #atom(depth: number): string {
    const isMultiline = this.#flags.includes('m');
    if (this.#take(/^\(/)) return this.#group(depth);
    if (this.#take(/^\[/)) return this.#characterClass(depth);
    if (this.#take(/^\./)) return this.#flags.includes('s') ? String.raw`[\s\S]` : `[^${LINE_END}]`;
    if (this.#take(/^\^/)) return isMultiline ? `(?<=^|[${LINE_END}])` : '^';
    if (this.#take(/^\$/)) return isMultiline ? `(?=$|[${LINE_END}])` : TEXT_END;
    if (/^[*+?{]/.test(this.#rest)) throw new UntranslatablePattern(`\`${this.#rest[0]}\` repeats nothing`);
    const anchor = this.#take(/^\\([AzZbBR])/)?.[1];
    if (anchor) return ANCHORS.get(anchor) ?? '';
    return this.#backReference() ?? this.#namedClass() ?? `[${this.#range(this.#character())}]`;
  }

  #backReference(): string | undefined {
    // A second digit belongs to the reference only if there are that many groups.
    const isLong = Number(/^\\([1-9]\d)/.exec(this.#rest)?.[1]) <= this.groupCount;
    const [, number, name] = this.#take(isLong ? /^\\(\d\d)/ : /^\\(?:([1-9])|k<(\w+)>)/) ?? [];
    if (number === undefined && name === undefined) return undefined;
    if (this.#flags.includes('i')) throw new UntranslatablePattern('after `(?i)`, a back reference is not supported');
    return `\\k<g${number ?? this.#groupNames.get(name ?? '')}>`;
  }

  #group(depth: number): string {
    const outerFlags = this.#flags;
    const [, on, off = '', ending] = this.#take(/^\?([imsxu]*)(?:-([imsxu]*))?([:)])/) ?? [];
    if (on !== undefined)
      this.#flags = Array.from(outerFlags + on)
        .filter((flag) => !off.includes(flag))
        .join('');
    // `(?i)` holds until the group around it ends.
    if (ending === ')') return '';
    const opening = ending ? '?:' : (this.#take(/^\?(?:<?[=!]|>)/)?.[0] ?? this.#capture());
    const inner = this.#alternatives(depth + 1);
    if (!this.#take(/^\)/)) throw new UntranslatablePattern('a `(` has no `)`');
    this.#flags = outerFlags;
    return opening === '?>' ? this.#atomic(inner) : `(${opening}${inner})`;
  }

  #capture(): string {
    const name = this.#take(/^\?<([A-Za-z]\w*)>/)?.[1];
    if (this.#rest.startsWith('?')) throw new UntranslatablePattern(`\`(${this.#rest.slice(0, 2)}\` is not supported`);
    this.groupCount++;
    if (name) this.#groupNames.set(name, this.groupCount);
    return `?<g${this.groupCount}>`;
  }

  /** After the `[`. Java's classes nest, and `&&` intersects them. */
  #characterClass(depth: number): string {
    if (depth > MAX_DEPTH) throw new UntranslatablePattern('it nests too deeply');
    const negation = this.#take(/^\^/)?.[0] ?? '';
    const operands: string[] = [];
    let members = '';
    // A `]` that comes first is itself.
    while ((members === '' && operands.length === 0) || !this.#take(/^\]/)) {
      if (this.#rest === '') throw new UntranslatablePattern('a `[` has no `]`');
      if (this.#take(/^&&/)) {
        operands.push(members);
        members = '';
      } else if (this.#take(/^\[/)) members += this.#characterClass(depth + 1);
      else members += this.#namedClass() ?? this.#member();
    }
    return `[${negation}${[...operands, members].map((operand) => `[${operand}]`).join('&&')}]`;
  }

  #member(): string {
    const first = this.#character();
    return this.#take(/^-(?![[\]])/) ? this.#range(first, this.#character()) : this.#range(first);
  }

  /** Under `(?i)` Java folds the case of ASCII letters only, unless `(?u)` is set too. */
  #range(first: string, last = first): string {
    const range = first === last ? escaped(first) : `${escaped(first)}-${escaped(last)}`;
    if (!this.#flags.includes('i')) return range;
    const [from = 0, to = 0] = [first.codePointAt(0), last.codePointAt(0)];
    const end = Math.min(to, this.#flags.includes('u') ? 0x1e943 : 0x7f);
    const others = Array.from({ length: end - from + 1 }, (_, at) => String.fromCodePoint(from + at)).flatMap(
      (letter) =>
        [letter.toLowerCase(), letter.toUpperCase()].filter(
          (other) => other !== letter && other.length === letter.length,
        ),
    );
    return range + others.map(escaped).join('');
  }

  #namedClass(): string | undefined {
    const [, letter, braced, short] = this.#take(/^\\([dwshv])/i) ?? this.#take(/^\\(p)(?:\{([^}]*)\}|(\w))/i) ?? [];
    if (letter === undefined) return undefined;
    const property = braced ?? short;
    const members =
      property === undefined
        ? SHORTHAND_CLASSES.get(letter.toLowerCase())
        : propertyClass(property, this.#flags.includes('i'));
    if (members === undefined) throw new UntranslatablePattern(`the class \`${property}\` is not supported`);
    return `[${letter === letter.toLowerCase() ? '' : '^'}${members}]`;
  }

  #character(): string {
    const hex = this.#take(BRACED_CODE_POINT) ?? this.#take(FIXED_CODE_POINT);
    if (hex) return String.fromCodePoint(Number.parseInt(hex[1] ?? hex[2] ?? '', 16));
    const [, octal, control] = this.#take(/^\\(?:0([0-3]?[0-7]{1,2})|c(.))/) ?? [];
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
    if (control) return String.fromCharCode(control.charCodeAt(0) ^ 64);
    const [, backslash, character] = this.#take(/^(?:(\\)|(?!\\))(.)/su) ?? [];
    if (character === undefined) throw new UntranslatablePattern('it ends too soon');
    const meant = backslash && /[A-Za-z0-9]/.test(character) ? CONTROLS.get(character) : character;
    if (meant === undefined) throw new UntranslatablePattern(`\`\\${character}\` is not supported`);
    return meant;
  }
}
