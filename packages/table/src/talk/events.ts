import { idSchema } from '@plotpoint/protocol/schemas';
import { revised } from '../feed/feeds';
import { event } from '../log/event';

export const talkEvents = {
  lineRemoved: event({ line: idSchema }, ({ feeds, marks }, { line }) => ({
    marks: { ...marks, [line]: 'removed' },
    feeds: revised(feeds, (feed) => feed.filter(({ id, kind }) => id !== line || kind !== 'say')),
  })),
};
