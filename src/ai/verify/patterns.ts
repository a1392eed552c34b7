// Builds long regular expressions from short, named parts.

type Piece = string | RegExp;

const sourceOf = (piece: Piece) => (typeof piece === 'string' ? piece : piece.source);

/** Any one of the pieces. */
export function oneOf(...pieces: Piece[]): string {
  return `(?:${pieces.map(sourceOf).join('|')})`;
}

/** Any one of the whole words or phrases in lists such as `'is, are, was'`. */
export function words(...lists: string[]): string {
  return String.raw`\b${oneOf(...lists.flatMap((list) => list.split(', ')))}\b`;
}

/** The pieces, one after another. */
export function inOrder(...pieces: Piece[]): string {
  return pieces.map((piece) => `(?:${sourceOf(piece)})`).join('');
}

/** Matches any one of the pieces, in capitals or not. */
export function pattern(...pieces: Piece[]): RegExp {
  return new RegExp(oneOf(...pieces), 'i');
}

/** The same, for every match in a text. */
export function everyMatch(...pieces: Piece[]): RegExp {
  return new RegExp(oneOf(...pieces), 'gi');
}
