import { characterEvents } from '../characters/events';
import { checkEvents } from '../checks/events';
import { eveningEvents } from '../evenings/events';
import { fightEvents } from '../fights/events';
import { requestEvents } from '../requests/events';
import { safetyEvents } from '../safety/events';
import { sceneEvents } from '../scenes/events';
import { seatEvents } from '../seats/events';
import { talkEvents } from '../talk/events';
import { undoEvents } from '../undo/events';
import type { EventKind } from './event';

const kinds = {
  ...seatEvents,
  ...requestEvents,
  ...characterEvents,
  ...checkEvents,
  ...undoEvents,
  ...talkEvents,
  ...sceneEvents,
  ...fightEvents,
  ...safetyEvents,
  ...eveningEvents,
};

export type EventType = keyof typeof kinds;
export type EventFields = { [Type in EventType]: Parameters<(typeof kinds)[Type]['apply']>[1] };
export type Event = { [Type in EventType]: { type: Type } & EventFields[Type] }[EventType];

/** These names and fields are a stored format: change one only with a new version of `Entry` and an upgrade. */
export const eventKinds: { [Type in EventType]: EventKind<EventFields[Type]> } = kinds;
