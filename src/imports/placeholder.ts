export type Placeholder = 'empty' | 'lfs-pointer';

/** What a file is if it only holds the place of its content. */
export function placeholderIn(text: string): Placeholder | undefined {
  if (text.startsWith('version https://git-lfs.github.com/spec/')) return 'lfs-pointer';
  return text.trim() === '' ? 'empty' : undefined;
}
