import type { Pass } from '@/browser/seats';
import { readStored, writeStored } from '@/browser/storage';
import { plainWords } from '@/ui/form';
import { guardWhatMoves } from '@/ui/steady';
import { Connection } from '@plotpoint/protocol/client';
import { keptOutbox } from './kept-outbox';
import { orderText } from './order-text';

/** Once for each build, so that servers which disagree during an upgrade cannot make a page reload for ever. */
function reloadIfOutdated(build: string | undefined) {
  const own = process.env.NEXT_PUBLIC_BUILD;
  if (!build || !own || build === own || readStored('sessionStorage', 'reloaded-for') === build) return;
  writeStored('sessionStorage', 'reloaded-for', build);
  location.reload();
}

/** A connection that keeps its outbox when the tab is closed, and checks its link when the phone wakes. */
export function connect(pass: Pass, complain: (message: string) => void) {
  const connection = new Connection({
    url: location.origin,
    ...pass,
    isPatient: true,
    isLean: true,
    storage: keptOutbox(pass),
    onLateRefusal: (refusal, command) => complain(`Not done: ${orderText(command)}. ${plainWords(refusal)}`),
  });
  let drawn = connection.state;
  connection.subscribe(() => {
    const { state } = connection;
    reloadIfOutdated(state.build);
    if (drawn.view && (state.view !== drawn.view || state.link !== drawn.link)) guardWhatMoves();
    drawn = state;
  });

  const listening = new AbortController();
  for (const event of ['online', 'offline', 'visibilitychange']) {
    const wake = () => document.hidden || connection.wake();
    addEventListener(event, wake, { signal: listening.signal });
  }
  return {
    connection,
    disconnect: () => {
      listening.abort();
      connection.close();
    },
  };
}
