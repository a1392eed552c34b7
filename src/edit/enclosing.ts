/** What is kept under a pointer, or under the nearest that leads to it. */
export function enclosing<Value>(byPointer: ReadonlyMap<string, Value>, pointer: string): Value | undefined {
  for (let end = pointer.length; end > 0; end = pointer.lastIndexOf('/', end - 1)) {
    const found = byPointer.get(pointer.slice(0, end));
    if (found) return found;
  }
  return undefined;
}
