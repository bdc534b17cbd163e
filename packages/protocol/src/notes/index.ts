// A GM's note in Markdown: what in it is the GM's alone, and what it refers to. docs/adventures.md has the rules.
export { linesOf, type Span } from './lines';
export * from './readers';
export { escapedName, referenceAt, referencesIn, withReferences, type Reference } from './references';
export { partsOf, type Part, type SecretKind } from './secrets';
