export { exportAdventure, type Exported } from './adventures/export';
export { adventureSchema, pictureId, type Adventure } from './adventures/file';
export { noRemarks, type Remarks } from './adventures/import';
export {
  addPicture,
  addScreen,
  claimSeat,
  commandPermissions,
  decide,
  importAdventure,
  importCharacter,
  importRuleset,
  isAnonymous,
  issueLink,
  joinTable,
  recall,
  reopenTable,
  reportOnWebhook,
  startTable,
  withdrawClaim,
  type Decision,
} from './assembly/decide';
export { forBackup, readEntry, readEntryOfBackup, type Entry } from './assembly/entry';
export { evolve, replay } from './assembly/evolve';
export { fromSnapshot, snapshotOf } from './assembly/snapshot';
export { blankTable, type Table } from './assembly/table';
export { preparingViews, Updates, wholeView, type Shown } from './assembly/updates';
export { ownView, previewFor, viewFor } from './assembly/view';
export { exportCharacter, ledgerExcerpt, ledgerOf } from './characters/view';
export { NOT_A_WEBHOOK, type WebhookNews } from './discord/commands';
export { recapOf } from './evenings/view';
export { feedBefore, linesFor, withAllMarks } from './feed/view';
export { journalExcerpt, journalOf } from './journal/view';
export type { Context } from './kernel/act';
export { notesOf, readNote, withRecords, type Webhook } from './kernel/records';
export { pictureBytes, pictureFor } from './pictures/state';
export { firstGm, inviteOf, mayHaveUnseated, seatOf } from './seats/state';
export { claimStatus, invitationOf } from './seats/view';
