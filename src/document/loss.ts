/** Something that a conversion cannot carry over. */
export interface Loss {
  readonly pointer: string;
  readonly problem: string;
}

export interface Written {
  /** Well-formed, but without whatever `losses` lists. */
  readonly text: string;
  readonly losses: readonly Loss[];
}
