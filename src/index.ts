// The entry that runs in a browser. It does no I/O of its own: other files come through a host.
export { type ConstraintFile, ConstraintFileError } from './checks/constraints/constraint-set.ts';
export type { Code } from './findings/codes.ts';
export type * from './findings/finding.ts';
export type { Host } from './imports/host.ts';
export * from './library/changes.ts';
export { type Conversion, convert, type ConvertOptions, type LostValue } from './library/convert.ts';
export * from './library/coverage.ts';
export * from './library/fix.ts';
export * from './library/init.ts';
export type { LibraryOptions } from './library/options.ts';
export { query, QueryError, type QueryItem, type QueryOptions, type QueryResult } from './library/query.ts';
export { resolve, type ResolveOptions, type ResolveResult } from './library/resolve.ts';
export * from './library/upgrade.ts';
export * from './library/validate.ts';
