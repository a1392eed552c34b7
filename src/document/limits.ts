/** Bytes, or UTF-16 units where the input is already text. */
export const MAX_SIZE = 256 * 2 ** 20;

/** YAML takes about twice the memory of the other formats to read. */
export const MAX_YAML_SIZE = MAX_SIZE / 2;

/** Objects and arrays inside one another. Recursive walks are safe to this depth. */
export const MAX_DEPTH = 512;

/** An element is up to two levels of the JSON form: an array and an object. */
export const MAX_ELEMENT_DEPTH = MAX_DEPTH / 2;

/** Values that YAML aliases may add to a document. Their text may add up to `MAX_YAML_SIZE`. */
export const MAX_ALIASED_VALUES = 1_000_000;

/** Lists, quotations or styles inside one another, in Markdown that is to become XML. */
export const MAX_MARKDOWN_DEPTH = 32;

/** Findings in one document. Many more would not fit in a 2 GB heap, or in a JSON report. */
export const MAX_FINDINGS = 200_000;

/** Objects and arrays, or XML elements. Each takes a few hundred bytes to check, however briefly it is written. */
export const MAX_CONTAINERS = 4_500_000;

/** Entries of objects and arrays. */
export const MAX_JSON_ENTRIES = 16_000_000;
