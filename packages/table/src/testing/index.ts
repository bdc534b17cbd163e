export { commandTypes, randomOrder } from './orders';
export { seeded } from './random';
export { scriptedTable } from './scripted-table';
