/** A patch that cannot be applied. Its message is plain, printable and all that the user needs to see. */
export class PatchError extends Error {
  override readonly name = 'PatchError';
}
