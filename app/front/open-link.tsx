import { ask } from '@/browser/api';
import { linkIn, type PastedLink } from '@/browser/pasted-link';
import { leaveFor } from '@/browser/seats';
import { TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import type { ClaimStatus } from '@plotpoint/protocol';
import { isRefused, refuse } from '@plotpoint/rules';
import { useState } from 'react';

const NO_LINK = refuse('invalid', 'That is not a join link or a seat link. Paste the whole of it.', 'no-link', [
  'link',
]);

/** A server has several addresses, and a tunnel's is new each evening, so a link that names another may still be ours. */
async function opensHere(link: PastedLink) {
  if (link.origin === undefined || link.origin === location.origin) return true;
  if ('invite' in link) return !isRefused(await ask(`/api/invites/${link.invite}`));
  const answer = link.token && (await ask<ClaimStatus>('/claim', { pass: { table: link.table, token: link.token } }));
  return typeof answer === 'object' && !isRefused(answer) && answer.status === 'accepted';
}

/** A home-screen app has no address bar. */
export function OpenLink() {
  const [pasted, setPasted] = useState('');
  async function open() {
    const link = linkIn(pasted);
    return link ? leaveFor(`${(await opensHere(link)) ? '' : (link.origin ?? '')}${link.path}`) : NO_LINK;
  }
  return (
    <Form className="row items-start" onSubmit={open}>
      <TextField
        label="Have a link? Paste it here"
        path="link"
        className="min-w-0 grow"
        required
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={2000}
        value={pasted}
        onChange={setPasted}
      />
      <Submit look="plain" className="mt-6">
        Open
      </Submit>
    </Form>
  );
}

/** In place of the form that starts a table, for someone who has come through a tunnel. */
export const GuestsOnly = () => (
  <section className="card stack p-5">
    <h2 className="text-2xl">You are a guest here</h2>
    <p>
      This Plotpoint runs on a friend’s computer, and its tables are started there. Ask them for tonight’s join link.
    </p>
  </section>
);
