/** What was asked cannot be done with these documents. The message says why, and is all that a user needs. */
export class UnsuitableInputError extends Error {}
