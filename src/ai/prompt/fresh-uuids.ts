import { sha256 } from '../../node/pinned-file.ts';

const COUNT = 4;

/** Models invent poor UUIDs. These follow from the seed, so that --show-request shows the very request. */
export function freshUuids(seed: string): string[] {
  const hash = sha256(seed);
  return Array.from({ length: COUNT }, (_, at) =>
    sha256(hash + at).replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5'),
  );
}
