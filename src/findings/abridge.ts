// No report prints a long value whole. A document's own result keeps it, for the code that mends it.
import { shortened } from '../text/quote.ts';
import type { Unlabelled } from './finalize.ts';

const MAX_FIX = 4000;
const MAX_TEXT = 500;
const MAX_ITEMS = 200;

function isLong(value: unknown): boolean {
  if (typeof value === 'string') return value.length > MAX_TEXT;
  if (typeof value !== 'object' || value === null) return false;
  return (Array.isArray(value) && value.length > MAX_ITEMS) || Object.values(value).some(isLong);
}

function cut(_: string, value: unknown): unknown {
  if (typeof value === 'string') return shortened(value, MAX_TEXT);
  return Array.isArray(value) ? value.slice(0, MAX_ITEMS) : value;
}

export function abridged(finding: Unlabelled): Unlabelled {
  const { fix, data, control = '' } = finding;
  const hasLongFix = fix !== undefined && JSON.stringify(fix).length > MAX_FIX;
  if (!hasLongFix && !isLong(data) && !isLong(control)) return finding;
  const facts = JSON.parse(JSON.stringify({ data, control: finding.control }, cut)) as Pick<
    Unlabelled,
    'data' | 'control'
  >;
  return { ...finding, ...facts, fix: hasLongFix ? undefined : fix };
}
