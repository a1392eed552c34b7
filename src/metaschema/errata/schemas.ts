import type { Erratum } from './erratum.ts';

/** Places where a published JSON Schema departs from its own release's modules or data types. */
export const SCHEMA_FAULTS: readonly Erratum[] = [
  {
    id: 'schema-choice',
    to: '1.1.3',
    reason: 'The JSON Schema does not enforce choices, such as groups or controls in one group.',
    remedy: 'Choices are enforced, as in the modules and the XML Schema.',
  },
  {
    id: 'schema-required-beside-choice',
    from: '1.2.0',
    reason:
      "In an object that has a choice, the JSON Schema forgets the other required properties, such as a party's `uuid`.",
    remedy: 'They are required, as in the modules.',
  },
  {
    id: 'schema-lost-flags',
    from: '1.2.0',
    reason:
      "The JSON Schema rejects the flags of an object that has nothing else: `combine`'s `method`, and many more in 1.2.0.",
    remedy: 'They are allowed, as in the modules.',
  },
  {
    id: 'schema-stale',
    from: '1.0.1',
    to: '1.0.1',
    reason:
      "The JSON Schema is that of 1.0.0: it lacks `flat`, and does not require a revision's `version` or an alter's `control-id`.",
    remedy: 'The modules of 1.0.1 apply.',
  },
  {
    id: 'schema-patterns',
    to: '1.0.4',
    reason: 'The JSON Schema has no patterns in 1.0.3, and its date patterns are anchored at one end only.',
    remedy: 'Every data type is enforced in full.',
  },
  {
    id: 'schema-dates',
    reason:
      'Date patterns reject real moments (`1996-02-29`, offsets `-02:30` and `+13:45`, and in 1.0.5 `.000Z`) ' +
      'and accept the year `19`.',
    remedy: 'Real moments from 1900 to 2999 are accepted.',
  },
  {
    id: 'schema-email',
    reason: "The JSON Schema's `email` format is ASCII only, though the data type is that of RFC 6531.",
    remedy: 'Addresses in any script are accepted.',
  },
];
