/** A script or style sheet, bundled for a browser by scripts/build-page.ts. Any other file is given as it is. */
declare module '*?bundled' {
  export const bundle: { readonly text: string; readonly hash: string };
  /** The licences of the libraries in it. */
  export const notices: string;
}
