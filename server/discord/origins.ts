import type { Command } from '@plotpoint/protocol';
import { listed, refuse, type Refused } from '@plotpoint/rules';
import { NOT_A_WEBHOOK } from '@plotpoint/table';

/** Discord's test builds and its old name hand out addresses of their own. */
export const DISCORD_ORIGINS = ['discord.com', 'ptb.discord.com', 'canary.discord.com', 'discordapp.com'].map(
  (host) => `https://${host}`,
);

const WEBHOOK_PATH = /^\/api(?:\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/;

/** Says no unless the server may post to this URL. Otherwise any GM could aim it at the host's own network. */
export function checkWebhook(url: string, origins: string[]): Refused | undefined {
  const { origin, pathname } = new URL(url);
  if (origins.includes(origin))
    return DISCORD_ORIGINS.includes(origin) && !WEBHOOK_PATH.test(pathname) ? NOT_A_WEBHOOK : undefined;
  const where = origins.length > 0 ? `only to ${listed(origins)}` : 'to no webhook at all';
  return refuse('invalid', `This server’s host lets it post ${where}.`, 'webhook-origin', ['url']);
}

export const vetoFor = (origins: string[]) => (command: Command) =>
  command.type === 'setWebhook' && command.url !== null ? checkWebhook(command.url, origins) : undefined;
