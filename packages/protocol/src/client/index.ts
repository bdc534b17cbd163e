export { Connection, type ConnectionOptions, type ConnectionState } from './connection';
export type { OutboxStorage } from './outbox';
