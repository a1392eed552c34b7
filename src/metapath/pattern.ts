import { MetapathError } from './syntax.ts';

/** Compiles a rule's regular expression. Rules are written for Java, which lets any punctuation be escaped. */
export function compilePattern(source: string, flags = ''): RegExp {
  const portable = source.replaceAll(
    /\\([^A-Za-z0-9])/g,
    (_, mark: string) => `\\u{${mark.charCodeAt(0).toString(16)}}`,
  );
  try {
    return new RegExp(portable, `${flags}u`);
  } catch {
    throw new MetapathError(`\`${source}\` is not a regular expression`);
  }
}

/** A pattern that must match a whole value. */
export function compileWholePattern(source: string, flags = ''): RegExp {
  return new RegExp(`^(?:${compilePattern(source).source})$`, `${flags}u`);
}
