// Editing sheets and rules: what was changed, from what, and what has to follow it.
export { idFor } from '../ids';
export * from './first-release';
export * from './following';
export * from './rule-changes';
export * from './sheet-changes';
