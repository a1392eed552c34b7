import { v4, v5 } from 'uuid';

const UUID_NAMESPACE = 'b6f2a0c4-93d7-4e58-8a31-5c7e0d94f1a2';

/**
 * Makes the UUIDs of one document's stubs from its own UUID, so that a preview shows exactly what would be written,
 * and two documents share none. They have the form of version 4, the only one that every release allows.
 */
export function uuidMaker(
  documentUuid: string,
  isTaken: (uuid: string) => boolean = () => false,
): (name: string) => string {
  const made = new Set<string>();
  const encoder = new TextEncoder();
  return (name) => {
    for (let attempt = 0; ; attempt++) {
      const hash = v5(encoder.encode(`${documentUuid} ${attempt} ${name}`), UUID_NAMESPACE, new Uint8Array(16));
      const uuid = v4({ random: hash });
      if (made.has(uuid) || isTaken(uuid)) continue;
      made.add(uuid);
      return uuid;
    }
  };
}
