// Everything that needs zod is here, apart from the package's main entry, so that a player's first page does without it.
export * from './bodies';
export * from './commands';
export * from './fields';
export * from './lines';
export * from './stored';
export * from './things';
