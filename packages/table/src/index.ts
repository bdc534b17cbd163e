export type { Context } from './act';
export { exportCharacter, importCharacter } from './characters/files';
export { importRuleset } from './characters/house-rules';
export { ledgerOf, touchesLedger } from './characters/ledger';
export { commandPermissions, decide, isAnonymous } from './decide';
export { recapOf } from './evenings/recap';
export { historyFor, linesFor } from './feed/history';
export { feedBefore } from './feed/pages';
export { forBackup } from './log/backup';
export type { Decision } from './log/decision';
export { readEntry, type Entry } from './log/entry';
export { evolve } from './log/evolve';
export { notesOf, readNote, withRecords } from './log/kept';
export { recall } from './log/recall';
export { replay } from './log/replay';
export { fromSnapshot, snapshotOf } from './log/snapshot';
export { addPicture, pictureBytes, pictureFor } from './scenes/pictures';
export {
  addScreen,
  claimSeat,
  invitationOf,
  issueLink,
  joinTable,
  reopenTable,
  startTable,
  withdrawClaim,
} from './seats/arrivals';
export { claimStatus, firstGm, seatOf } from './seats/passes';
export { blankTable, type Table } from './table';
export {
  ownView,
  previewFor,
  sharedView,
  viewAudienceOf,
  viewFor,
  type OwnView,
  type SharedView,
  type ViewAudience,
} from './view';
