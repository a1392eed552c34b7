// The tests' small valid package, which is plain JavaScript.
declare module '*/support/documents.mjs' {
  export const REMOVE: symbol;
  export function uuid(n: number): string;
  export function control(id: string, more?: object): object;
  export function make(kind: string, changes?: object): object;
}
