import type { Channel } from '@plotpoint/protocol';
import { memoWith } from '../kernel/memo';
import type { Webhook } from '../kernel/records';

export const channelOf = memoWith(({ trouble, test }: Webhook, posts: Channel['posts']): Channel => ({
  posts,
  trouble,
  test,
}));
