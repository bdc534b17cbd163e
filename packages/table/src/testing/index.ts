export { commandTypes, randomOrder } from './orders';
export { partyAt } from './party';
export { everyKindOfGame } from './rulesets';
export { seeded } from './random';
export { scriptedTable } from './scripted-table';
