// The entry that runs in a browser. It does no I/O of its own: other files come through a host.
export { type ConstraintFile, ConstraintFileError } from './checks/constraints/constraint-set.ts';
export type { Code } from './findings/codes.ts';
export type * from './findings/finding.ts';
export type { Host } from './imports/host.ts';
export * from './library/validate.ts';
export * from './library/changes.ts';
export * from './library/coverage.ts';
export * from './library/fix.ts';
export * from './library/init.ts';
export * from './library/upgrade.ts';
export { query, QueryError, type QueryItem, type QueryOptions, type QueryResult } from './library/query.ts';
