/** A script or style sheet, bundled for a browser by scripts/build-page.ts. */
declare module '*?bundled' {
  const text: string;
  export default text;
  /** The licences of the libraries in it. */
  export const notices: string;
}
