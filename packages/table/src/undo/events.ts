import { idSchema } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import { dropping } from '../by-id';
import { revised } from '../feed/feeds';
import { event } from '../log/event';
import { changeSchema } from './change';

export const undoEvents = {
  changeMade: event({ change: changeSchema }, ({ changes }, { change }) => ({
    changes: [...changes.slice(1 - limits.undoable), change],
  })),

  /** Only strikes the lines out. What goes back is in the events beside it. */
  undone: event({ target: idSchema }, ({ changes, feeds, marks }, { target }) => ({
    changes: dropping(changes, target),
    marks: { ...marks, [target]: 'struck' },
    feeds: revised(feeds, (feed) => feed.map((line) => (line.about === target ? { ...line, struck: true } : line))),
  })),
};
