/** Why a model-backed command went no further. Its message is our own wording, never a model's. */
export class Stopped extends Error {
  override readonly name = 'Stopped';
}
