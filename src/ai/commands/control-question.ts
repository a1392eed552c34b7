import { inOrder, pattern, words } from '../verify/patterns.ts';

/** `AC-2`, `ac-2.1`, `AC-02 (1)` or `ISM-0843`, but not `SP 800-53`, `SHA-256` or `UTF-8`. */
const CONTROL_ID = /(?<![\w-])(?!sha|utf|iso|rfc|rev|sp-)([a-z]{2,3})-(\d{1,4})(?:\.(\d+)| ?\((\d+)\))?(?![\w-])/i;
const ASKS_FOR_CONTENT = pattern(
  words('requires?, required by, requirements? (?:of|for|in), says?, asks? for, calls? for, means?, covers?, about'),
  words('text of, wording, statement of, guidance, explain, summari[sz]e, needed for'),
  inOrder(words("what is, what's, what are"), ' (?:control )?', CONTROL_ID),
);

/** The id of the control whose text a question asks for. The corpus holds no catalog, so no model can be given that. */
export function controlAskedAbout(question: string): string | undefined {
  const [, family, number = '', dotted, bracketed] = CONTROL_ID.exec(question) ?? [];
  if (!family || !ASKS_FOR_CONTENT.test(question)) return undefined;
  const enhancement = dotted ?? bracketed;
  // SP 800-53 pads the numbers in its labels, and not in its ids.
  const base = `${family.toLowerCase()}-${family.length === 2 ? Number(number) : number}`;
  return enhancement ? `${base}.${Number(enhancement)}` : base;
}
