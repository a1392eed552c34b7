/** How the validator reaches other files. Paths use `/`, and are built from the path of the importing document. */
export interface Host {
  /** A file's content, or undefined if there is no such file. Throw an error that says why to refuse it. */
  read(path: string): string | Uint8Array | undefined;
  /** Whether the file exists, without reading it. By default it is read. */
  exists?(path: string): boolean;
  /** A string that is the same for every path to one file. By default, the path. */
  identify?(path: string): string;
  /** Whether the file is none of the user's project, so that no report may quote it. By default every file is theirs. */
  isOutsideProject?(path: string): boolean;
}
