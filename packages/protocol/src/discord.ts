/** What a GM can have posted to a Discord channel. */
export const postTopics = ['calls', 'results', 'scenes', 'turns', 'recap'] as const;
export type PostTopic = (typeof postTopics)[number];

/** `failing` is tried again. `gone` was deleted in Discord, and `barred` has an origin that the host no longer allows. */
export const webhookTroubles = ['failing', 'gone', 'barred'] as const;
export type WebhookTrouble = (typeof webhookTroubles)[number];

/** A table's Discord channel, as the GM sees it. The webhook's address never leaves the server. */
export interface Channel {
  posts: Record<PostTopic, boolean>;
  trouble?: WebhookTrouble;
  /** What became of the last test. One that failed is `trouble`. */
  test?: 'waiting' | 'arrived';
}
