import { postTopics, type Channel, type Id } from '@plotpoint/protocol';
import { stored } from '@plotpoint/protocol/schemas';
import { z } from 'zod';
import { without } from '../kernel/by-id';
import { event, existing } from '../kernel/log';

/** What people have chosen, which a backup keeps. The webhook itself is a record, which no backup holds. */
export interface Discord {
  posts: Channel['posts'];
  /** By seat. */
  ids: Record<Id, string>;
}

export const discordEvents = {
  postsChosen: event({ posts: z.partialRecord(z.enum(postTopics), z.boolean()) }, ({ discord }, { posts }) => ({
    discord: { ...discord, posts: { ...discord.posts, ...posts } },
  })),

  // Digits are part of the shape: this goes into a post as it is.
  discordIdSet: event(
    {
      seat: stored.id,
      discordId: z
        .string()
        .regex(/^\d{1,20}$/)
        .optional(),
    },
    ({ discord, seats }, { seat, discordId }) => {
      const others = without(discord.ids, existing(seats[seat], 'seat').id);
      return { discord: { ...discord, ids: discordId === undefined ? others : { ...others, [seat]: discordId } } };
    },
  ),
};
