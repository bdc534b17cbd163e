import { postTopics } from '@plotpoint/protocol';
import { refuse, type Refused } from '@plotpoint/rules';
import { forPlayers, forTheGm, happens, type Decider, type Effects, type Occasion } from '../kernel/act';
import { webhookRecord, type Webhook } from '../kernel/records';

/** It never quotes what was pasted, which may be the secret with a slip in it. */
export const NOT_A_WEBHOOK = refuse(
  'invalid',
  'That is not the address of a webhook. In Discord, edit the channel, open Integrations, then Webhooks, and press “Copy Webhook URL”.',
  'not-a-webhook',
  ['url'],
);

const noWebhook = () => refuse('conflict', 'This table has no Discord channel.', 'no-webhook');

/** Which origins a webhook may have is the host's choice, and so the server's to check. */
const setWebhook: Decider<'setWebhook'> = ({ table, now }, { url }) => {
  if (url === null) return { records: webhookRecord(null) };
  const address = URL.canParse(url) ? new URL(url) : undefined;
  if (!address || !/^https?:$/.test(address.protocol) || address.username || address.password) return NOT_A_WEBHOOK;
  return { records: webhookRecord({ url: address.href, at: now, position: table.length + 1 }) };
};

const choosePosts: Decider<'choosePosts'> = (_, chosen) => {
  const named = postTopics.filter((topic) => chosen[topic] !== undefined);
  return happens({ type: 'postsChosen', posts: Object.fromEntries(named.map((topic) => [topic, chosen[topic]])) });
};

const testWebhook: Decider<'testWebhook'> = ({ table: { records } }) => {
  if (!records.webhook) return noWebhook();
  if (records.webhook.trouble === 'gone')
    return refuse('conflict', 'That webhook was deleted in Discord. Paste the address of a new one.', 'webhook-gone');
  return { records: webhookRecord({ ...records.webhook, test: 'waiting' }) };
};

const setDiscordId: Decider<'setDiscordId'> = ({ seat }, { discordId }) =>
  happens({ type: 'discordIdSet', seat: seat.id, discordId: discordId ?? undefined });

export type WebhookNews = Pick<Webhook, 'position' | 'trouble' | 'test'>;

/** The server tells how posting goes. News of a webhook that has been replaced since is refused. */
export function reportingOnWebhook({ table }: Occasion, news: WebhookNews): Effects | Refused {
  const { webhook } = table.records;
  return webhook?.position === news.position ? { records: webhookRecord({ ...webhook, ...news }) } : noWebhook();
}

export const discordCommands = {
  setWebhook: forTheGm(setWebhook),
  choosePosts: forTheGm(choosePosts),
  testWebhook: forTheGm(testWebhook),
  setDiscordId: forPlayers(setDiscordId),
};
