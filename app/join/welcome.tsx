import { ask } from '@/browser/api';
import { seatPath } from '@/browser/seats';
import { Cover } from '@/ui/cover';
import { TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { Problem, Warning } from '@/ui/messages';
import type { Invitation, Seated } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { useState } from 'react';
import { Returning } from './returning';

export function Welcome({ invite, invitation }: { invite: string; invitation: Invitation }) {
  const { gmName, game, locked, referee } = invitation;
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string>();

  async function join() {
    const seated = await ask<Seated>('/api/join', { body: { invite, name } });
    if (isRefused(seated)) setProblem(seated.refusal.message);
    else location.replace(seatPath(seated));
  }

  return (
    <Cover above="You are invited to" title={invitation.name}>
      <p className="text-center text-soft">
        <bdi>{gmName}</bdi> is running a game of {game}.
      </p>
      {locked ? (
        <Warning>This table is closed to newcomers. Ask the {referee} to unlock it.</Warning>
      ) : (
        <Form onSubmit={join}>
          <TextField
            label="Your name"
            hint="Your character comes next."
            required
            autoComplete="nickname"
            value={name}
            onChange={setName}
          />
          {problem && <Problem>{problem}</Problem>}
          <Submit className="min-h-12! text-lg">Join the table</Submit>
        </Form>
      )}
      {invitation.seats.length > 0 && <Returning invite={invite} invitation={invitation} />}
    </Cover>
  );
}
