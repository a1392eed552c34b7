/** JSON that is safe to print: the control characters that JSON.stringify lets through are escaped too. */
export function renderJson(value: unknown): string {
  const escape = (mark: string) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escape)}\n`;
}
