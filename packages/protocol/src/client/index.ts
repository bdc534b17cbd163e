export { Connection, type ConnectionOptions, type ConnectionState } from './connection';
export { newCommandId, type OutboxStorage } from './outbox';
