/** The digits of a numeral without leading or trailing zeros, and where its point falls among them. */
function significantDigits(numeral: string): { digits: string; point: number } | undefined {
  const [, whole, fraction = '', exponent = '0'] = /^[+-]?(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i.exec(numeral) ?? [];
  if (whole === undefined) return undefined;
  const all = whole + fraction;
  const first = all.search(/[1-9]/);
  if (first === -1) return { digits: '', point: 0 };
  let end = all.length;
  while (all[end - 1] === '0') end--;
  return { digits: all.slice(first, end), point: whole.length - first + Number(exponent) };
}

/** Whether `value` is exactly the number that was written. */
export function keepsDigits(written: string, value: number): boolean {
  const before = significantDigits(written);
  const after = significantDigits(String(value));
  // Hexadecimal and octal, and XML with a comment or reference among the digits.
  if (!before) return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  return before.digits === after?.digits && before.point === after.point;
}

/** Without an exponent, which XML's numbers cannot have. */
export function plainDecimal(value: number): string {
  const shortest = String(value);
  const parts = shortest.includes('e') ? significantDigits(shortest) : undefined;
  if (!parts) return shortest;
  const { digits, point } = parts;
  return (value < 0 ? '-' : '') + (point > 0 ? digits.padEnd(point, '0') : `0.${'0'.repeat(-point)}${digits}`);
}
