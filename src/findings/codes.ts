export interface CodeDescription {
  readonly summary: string;
  /** Why it matters. */
  readonly why: string;
  /** The usual remedy. */
  readonly remedy: string;
}

const describe = (summary: string, why: string, remedy: string): CodeDescription => ({ summary, why, remedy });

/** Every finding code. Where one value breaks several rules, the earliest code here names the finding. */
export const CODES = {
  DOCUMENT_UNREADABLE: describe(
    'The file has a syntax error, is not OSCAL, or is past a limit.',
    'Nothing in it could be checked.',
    'Mend what the message names, and validate again.',
  ),
  INTERNAL_ERROR: describe(
    'The validator failed on this document.',
    'The document was not fully checked, so the run is no pass.',
    'Report it as a bug, with the document if you can share it.',
  ),
  DOCUMENT_NOT_CHECKED: describe(
    'A file is empty, or is a Git LFS pointer to content that was not downloaded.',
    'It may stand for an OSCAL document, so the run is no pass.',
    'Restore the content, for example with `git lfs pull`, or remove the file.',
  ),
  DUPLICATE_KEY: describe(
    'A key, or an XML element that may appear once, is given twice.',
    'Tools keep one value and silently drop the other.',
    'Keep one, or merge the two.',
  ),
  PROPERTY_UNDECLARED: describe(
    'A property, element or attribute is not part of the model at that place.',
    'Other tools reject the document or drop the content.',
    'Correct the name or move it. Put data of your own in a prop with its own `ns`.',
  ),
  TYPE_MISMATCH: describe(
    'A value has the wrong JSON type, such as a number where text belongs.',
    'Other tools reject it, or read another value: a bare 1.10 becomes 1.1.',
    'Write it as the type that the message names.',
  ),
  REQUIRED_PROPERTY_MISSING: describe(
    'An object lacks a property that its model requires.',
    'Other tools reject the document.',
    'Add the property.',
  ),
  ARRAY_TOO_SHORT: describe(
    'An array is empty.',
    'OSCAL has no empty groups, and its schemas reject them.',
    'Add an item, or remove the array if it is optional.',
  ),
  CHOICE_VIOLATED: describe(
    'An object has several of a set of alternatives, or none where one is required.',
    'The document has no valid XML form, and its meaning is unclear.',
    'Keep exactly one.',
  ),
  ELEMENT_OUT_OF_ORDER: describe(
    'An XML element is not where its model puts it.',
    "NIST's XML Schema fixes the order of elements.",
    'Move the element.',
  ),
  MARKUP_INVALID: describe(
    'Prose in XML uses markup that OSCAL lacks, or uses it in the wrong place.',
    'It cannot be carried into JSON or YAML.',
    "Use OSCAL's subset of HTML.",
  ),
  DATATYPE_MISMATCH: describe(
    'A value does not have the form or range of its data type.',
    'Other tools reject it or misread it.',
    'Write it in the form that the help describes.',
  ),
  CONSTRAINT_NOT_UNIQUE: describe(
    'Two objects share a key that must be unique.',
    'A reference to that key is ambiguous.',
    'Change one, or remove the copy.',
  ),
  CONSTRAINT_VALUE_NOT_ALLOWED: describe(
    'A value is not in the list allowed at that place.',
    "Names and values in OSCAL's namespace have fixed meanings that tools rely on.",
    'Use a listed value. For a prop or part of your own, set `ns` to a URI that you control.',
  ),
  CONSTRAINT_VALUE_MISMATCH: describe(
    'A value does not match the pattern or type that a constraint demands there.',
    'Tools that interpret the value will fail on it.',
    'Write it in the form that the help describes.',
  ),
  CONSTRAINT_CARDINALITY: describe(
    'An object has too few or too many of something.',
    'A constraint limits the count beyond what the schema does.',
    'Add or remove what the message names.',
  ),
  CONSTRAINT_EXPECTATION_FAILED: describe(
    'An object fails a condition that a constraint states.',
    'The schema cannot express the condition, but it is part of the model.',
    'Follow the help of the finding.',
  ),
  CONSTRAINT_NOT_EVALUATED: describe(
    'A constraint could not be evaluated.',
    'It needs the clock or a missing document, or its expression failed. It neither passed nor failed.',
    'Supply what the message names.',
  ),
  UUID_NOT_UNIQUE: describe(
    'Two objects in one document have the same UUID.',
    'A reference to that UUID is ambiguous.',
    'Generate a new UUID for one of them.',
  ),
  UUID_REUSED: describe(
    'An imported document gives the same UUID to another kind of object.',
    'It is allowed, but often a sign of copying, and hides the imported object.',
    'Generate a new UUID if the two are unrelated.',
  ),
  REFERENCE_UNRESOLVED: describe(
    'A reference names nothing, or the wrong kind of thing.',
    'Readers and tools cannot follow it.',
    'Correct the identifier, declare the object, or remove the reference.',
  ),
  REFERENCE_UNVERIFIABLE: describe(
    'References may point into a document that was not supplied.',
    'They were neither confirmed nor refuted.',
    'Supply the document with --resolve.',
  ),
  CONTROL_ANSWERED_TWICE: describe(
    'One control has two implemented requirements in the same control implementation.',
    'A reader or a tool may see only one of the two responses.',
    'Merge the two into one implemented requirement.',
  ),
  PARAMETER_VALUE_NOT_OFFERED: describe(
    "A parameter is given a value, or a number of values, that the parameter's choices do not allow.",
    'The control would then say something that its catalog does not offer.',
    'Use the choices that the finding lists.',
  ),
  IMPORT_NOT_SUPPLIED: describe(
    'An imported document was not found. Nothing is ever fetched from a network.',
    'References into it cannot be checked.',
    'Put the file where the href points, pass it with --resolve, or download it with `fetch`.',
  ),
  IMPORT_GUESSED: describe(
    'An import was not found, and another input has its file name.',
    'That file may be another document or another edition, so it settles nothing.',
    'Confirm the file with --resolve, or supply the right one.',
  ),
  IMPORT_AMBIGUOUS: describe(
    'Several supplied files match an import by name.',
    'Choosing one could give wrong findings, so none is used.',
    'Pass only the right one with --resolve.',
  ),
  IMPORT_CIRCULAR: describe(
    'A chain of imports leads back to a document on it.',
    'Such a chain cannot be resolved.',
    'Point one of the imports elsewhere.',
  ),
  IMPORT_UNUSABLE: describe(
    'An imported file is broken, may not be read, or is the wrong kind of document.',
    'References into it cannot be checked.',
    'Mend that file, or correct the href.',
  ),
  IMPORT_HAS_ERRORS: describe(
    'An imported document could be used, but has structural errors of its own.',
    'Whoever receives the package will meet them.',
    'Validate that document too.',
  ),
  OSCAL_VERSION_UNKNOWN: describe(
    'The document declares no OSCAL release that this tool holds.',
    'It was judged by the nearest release, whose rules may differ.',
    'Declare a published release, or choose one with --oscal-version.',
  ),
} as const;

export type Code = keyof typeof CODES;
