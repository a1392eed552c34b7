import { errorCode } from '../node/errors.ts';
import { messageOf } from '../text/error-message.ts';

/** Why a download did not succeed. Its message completes "cannot download URL: …". */
export class DownloadError extends Error {
  /** Another attempt may succeed. */
  readonly isTransient: boolean;
  /** How long the server asked to be left alone. */
  readonly waitMs: number;

  constructor(message: string, { isTransient = false, waitMs = 0 } = {}) {
    super(message);
    this.isTransient = isTransient;
    this.waitMs = waitMs;
  }
}

const CUT = 'the connection was cut';
const SILENT = 'the server did not answer in time';

const TRANSIENT_CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: CUT,
  EPIPE: CUT,
  UND_ERR_SOCKET: CUT,
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: CUT,
  ETIMEDOUT: SILENT,
  UND_ERR_CONNECT_TIMEOUT: SILENT,
  UND_ERR_HEADERS_TIMEOUT: SILENT,
  UND_ERR_BODY_TIMEOUT: SILENT,
  EAI_AGAIN: "the host's name could not be looked up",
};
const LASTING_CAUSES: Readonly<Record<string, string>> = {
  ENOTFOUND: 'there is no such host',
  ENETUNREACH: 'the network cannot be reached',
  EHOSTUNREACH: 'the host cannot be reached',
};

/** `fetch` wraps what really happened in errors that say only "fetch failed". */
export function asDownloadError(error: unknown): DownloadError {
  if (error instanceof DownloadError) return error;
  const code = errorCode(error) ?? '';
  const transient = TRANSIENT_CAUSES[code];
  if (transient) return new DownloadError(transient, { isTransient: true });
  if (error instanceof Error && error.cause instanceof Error) return asDownloadError(error.cause);
  const hint = /CERT|SIGNATURE/.test(code) ? '; NODE_EXTRA_CA_CERTS names a further authority to trust' : '';
  return new DownloadError(LASTING_CAUSES[code] ?? `${messageOf(error)}${hint}`);
}
