/** Why a case could not run. The results list it under this reason. */
export class NotRun extends Error {}
