import { stored } from '@plotpoint/protocol/schemas';
import { withEachFeed } from '../feed/state';
import { event } from '../kernel/log';

export const undoEvents = {
  /** Only strikes the lines out. What goes back is in the events beside it. */
  undone: event({ target: stored.id }, ({ feeds, marks }, { target }) => ({
    marks: { ...marks, [target]: 'struck' },
    feeds: withEachFeed(feeds, (feed) =>
      feed.map((line) => (line.about === target ? { ...line, struck: true } : line)),
    ),
  })),
};
