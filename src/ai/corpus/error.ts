/** NIST's text cannot be had. The message is all that the user needs to see. */
export class CorpusError extends Error {
  override readonly name = 'CorpusError';
}
