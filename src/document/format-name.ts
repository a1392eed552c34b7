import type { Format } from './source-document.ts';

const EXTENSION = /\.(json|ya?ml|xml)$/i;

/** The format that a file's extension claims. */
export function formatNamed(name: string): Format | undefined {
  const extension = EXTENSION.exec(name)?.[1]?.toLowerCase();
  return extension === undefined || extension === 'json' || extension === 'xml' ? extension : 'yaml';
}

export function withoutExtension(name: string): string {
  return name.replace(EXTENSION, '');
}
