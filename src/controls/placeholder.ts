export const PLACEHOLDER = 'TODO';

const MARKERS = [
  'todo',
  'to-do',
  't\\.?b\\.?d',
  'tbc',
  'fixme',
  'xxx',
  'placeholder',
  'replace[ _-]?me',
  'change[ _-]?me',
];
const PHRASES = ['to do', 'to be (?:determined|defined|completed|written)', '(?:implementation )?description needed'];
const ANY_MARKER = [...MARKERS, ...PHRASES].join('|');

/** The forms of a line that only holds the place of an answer. */
const PLACEHOLDER_LINES = [
  /^[\s.…?_-]*$/,
  // In small letters a marker must stand alone or before a colon, since "todo" is also a Spanish word.
  new RegExp(`^(?:${ANY_MARKER})(?:[.!]*$|:)`, 'i'),
  /^(?:TODO|TBD|FIXME)(?![\w-])/,
  /^lorem ipsum\b/i,
  // A prompt in brackets, but not a web address or a list in JSON.
  /^\[[a-z](?!\w*:\/\/)[^[\]]*\]\.?$/i,
  /^<(?:!--|[a-z](?!\w*:\/\/))[^<>@]*>\.?$/i,
  // A template's instruction to the author, in one sentence.
  /^(?:for [^.,]+, )?describe (?:how|what) [^.]*\.?$/i,
];
const EMPHASIS_AND_ESCAPES = /[*`\\]|&nbsp;/g;
/** A bullet, number, heading or quotation mark before a line, and underscores or brackets around it. */
const LINE_MARKS = /^(?:[-+>#]{1,6} |\d+[.)] |[_( ])+|[_)]+$/g;
const LONGEST_PLACEHOLDER_LINE = 500;

/** Whether a text is empty, or only marks where an answer is still to be written. */
export function isPlaceholder(text: string): boolean {
  for (let start = 0; start < text.length;) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    if (end - start > LONGEST_PLACEHOLDER_LINE) return false;
    const written = text.slice(start, end).trim();
    // A line of nothing but marks, such as the value `*`, is judged as it is written.
    const line = written.replace(EMPHASIS_AND_ESCAPES, '').replace(LINE_MARKS, '') || written.replaceAll('&nbsp;', '');
    if (!PLACEHOLDER_LINES.some((form) => form.test(line))) return false;
    start = end;
  }
  return true;
}
