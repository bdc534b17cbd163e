import { Button } from '@/ui/button';
import { plainWords } from '@/ui/form';
import { useOverlays } from '@/ui/overlays';
import { dayText, timeText } from '@/ui/time';
import { useState } from 'react';
import { isFor, TYPING } from './intentions';
import { isStale, useKeptCommands, type KeptCommand } from './kept-outbox';
import { orderText } from './order-text';
import { useTable } from './table';

/** Offers, one by one, what was tapped long ago in a tab that was closed before it got an answer. */
export function LeftUnsent() {
  const { pass, link } = useTable();
  const { complain } = useOverlays();
  const [arrivedAt] = useState(Date.now);
  const [kept = [], setKept] = useKeptCommands(pass);
  // A typed text is sent by its own draft, which merges it.
  const [first, ...others] = kept.filter((each) => isStale(each, arrivedAt) && !isFor(TYPING, each.command));
  if (!first) return null;

  const drop = ({ command }: KeptCommand) => setKept((all) => all?.filter((each) => each.command.id !== command.id));
  async function send(offered: KeptCommand) {
    drop(offered);
    const ack = await link.send(offered.command, offered.command.id);
    if (!ack.ok) complain(`Not done: ${orderText(offered.command)}. ${plainWords(ack.refusal)}`);
  }
  return (
    <div key={first.command.id} className="wrap justify-center border-b bg-glow px-3 py-2">
      <p className="line-clamp-4 basis-64 grow text-sm">
        On {dayText(first.at)} at {timeText(first.at)}, the table did not answer{' '}
        <strong>{orderText(first.command)}</strong>. {others.length > 0 && `There are ${others.length + 1} like this.`}
      </p>
      <Button look="primary" onClick={() => send(first)}>
        Send it now
      </Button>
      <Button onClick={() => drop(first)}>Discard it</Button>
    </div>
  );
}
