/** Twelve characters that stand for a text in an address. It is two 32-bit FNV-style hashes, and guards no secret. */
export function shortHash(text: string): string {
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(at), 0x85ebca6b);
  }
  return [first, second].map((part) => (part >>> 1).toString(36).padStart(6, '0')).join('');
}
