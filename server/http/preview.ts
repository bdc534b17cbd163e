import { isRefused } from '@plotpoint/rules';
import { invitationAt, type Visit } from './routes/seats';

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * The tags from which a chat app draws a join link: the table's name and its game, and nothing else of it. A link that
 * leads nowhere has none.
 */
export async function previewOf(visit: Visit, invite: string): Promise<string> {
  const invitation = await invitationAt(visit, invite);
  if (isRefused(invitation)) return '';
  const tags = {
    type: 'website',
    site_name: 'Plotpoint',
    title: invitation.name,
    description: `You are invited to a game of ${invitation.game}.`,
  };
  return Object.entries(tags)
    .map(([name, text]) => `<meta property="og:${name}" content="${escaped(text)}"/>`)
    .join('');
}
