// Java's named sets of characters, as classes for JavaScript's `v` flag.

/** `\s` and its kin, by their lower-case letter. Java's `\s`, unlike JavaScript's, is ASCII. */
export const SHORTHAND_CLASSES: ReadonlyMap<string, string> = new Map([
  ['d', '0-9'],
  ['w', 'A-Za-z0-9_'],
  ['s', String.raw`\x20\t\n\v\f\r`],
  ['h', String.raw`\t\u180e\p{Zs}`],
  ['v', String.raw`\n\v\f\r\x85\u2028\u2029`],
]);

const ASCII = String.raw`\x00-\x7f`;

/** The POSIX classes are ASCII too. JavaScript takes some of the same names for Unicode properties. */
const PROPERTIES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    Lower: 'a-z',
    Upper: 'A-Z',
    Alpha: 'A-Za-z',
    Digit: '0-9',
    Alnum: 'A-Za-z0-9',
    XDigit: '0-9A-Fa-f',
    Punct: String.raw`\x21-\x2f\x3a-\x40\x5b-\x60\x7b-\x7e`,
    Graph: String.raw`\x21-\x7e`,
    Print: String.raw`\x20-\x7e`,
    Blank: String.raw`\x20\t`,
    Cntrl: String.raw`\x00-\x1f\x7f`,
    Space: String.raw`\x20\t\n\v\f\r`,
    ASCII,
    InBasicLatin: ASCII,
    IsBasicLatin: ASCII,
    IsDigit: String.raw`\p{Nd}`,
    javaDigit: String.raw`\p{Nd}`,
    javaLetter: String.raw`\p{L}`,
    javaLetterOrDigit: String.raw`\p{L}\p{Nd}`,
    javaLowerCase: String.raw`\p{Lowercase}`,
    javaUpperCase: String.raw`\p{Uppercase}`,
  }),
);

/** What each class of one case means where case is ignored. */
const CASELESS = new Map(Object.entries({ Lower: 'Alpha', Upper: 'Alpha', Ll: 'LC', Lu: 'LC', Lt: 'LC' }));

/** What stands inside the class for `\p{name}`: a POSIX class, a general category, a binary property or a script. */
export function propertyClass(written: string, ignoresCase: boolean): string | undefined {
  const name = (ignoresCase && CASELESS.get(written)) || written;
  const bare = name.replace(/^Is/, '');
  const unicode = [bare, `Script=${bare}`].map((property) => String.raw`\p{${property}}`);
  return PROPERTIES.get(name) ?? (/^[\w=]+$/.test(bare) ? unicode.find(isKnown) : undefined);
}

function isKnown(property: string): boolean {
  try {
    return Boolean(new RegExp(property, 'u'));
  } catch {
    return false;
  }
}
