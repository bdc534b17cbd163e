export { commandTypes, randomOrder } from './orders';
export { partyAt } from './party';
export { seeded } from './random';
export { scriptedTable } from './scripted-table';
