import { audienceSchema, idSchema } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import { revised, withItem } from '../feed/feeds';
import { event } from '../log/event';

export const talkEvents = {
  lineRemoved: event(
    { line: idSchema, audience: audienceSchema.optional() },
    ({ feeds, marks, removedLines }, { line, audience = [] }) => ({
      removedLines: withItem(removedLines, limits.removedLines, audience === 'all' ? undefined : audience, line),
      marks: { ...marks, [line]: 'removed' },
      feeds: revised(feeds, (feed) => feed.filter(({ id, kind }) => id !== line || kind !== 'say')),
    }),
  ),
};
