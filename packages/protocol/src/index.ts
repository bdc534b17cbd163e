export * from './discord';
export * from './facts';
export * from './feed';
export * from './http';
export * from './pairing';
export * from './patch';
export * from './resume';
export type { StartBody } from './schemas/bodies';
export type { Command, CommandType, Fields, Order } from './schemas/commands';
export type { Audience, Call, Goal, Id, PictureUse, Role, Secrecy, Settings, Status } from './schemas/fields';
export type { Line, LineOf, Outcome, StoredLine } from './schemas/lines';
export type {
  Boundary,
  Character,
  Clock,
  Handout,
  Item,
  Note,
  Preparation,
  Request,
  SavedCall,
  SavedContest,
  Seat,
} from './schemas/things';
export * from './socket';
export * from './view';
export * from './wording';
