import { stored } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import { withEachFeed, withItem } from '../feed/state';
import { stillSeated } from '../kernel/audience';
import { event } from '../kernel/log';

export const talkEvents = {
  lineRemoved: event(
    { line: stored.id, audience: stored.audience.optional() },
    ({ feeds, marks, removedLines, seats }, { line, audience = [] }) => ({
      removedLines: withItem(
        removedLines,
        limits.removedLines,
        audience === 'all' ? undefined : stillSeated(seats, audience),
        line,
      ),
      marks: { ...marks, [line]: 'removed' },
      feeds: withEachFeed(feeds, (feed) => feed.filter(({ id, kind }) => id !== line || kind !== 'say')),
    }),
  ),
};
