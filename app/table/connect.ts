import type { Pass } from '@/browser/seats';
import { readStored, writeStored } from '@/browser/storage';
import type { Command } from '@plotpoint/protocol';
import { Connection } from '@plotpoint/protocol/client';

/** Once for each build, so that servers which disagree during an upgrade cannot make a page reload for ever. */
function reloadIfOutdated(build: string | undefined) {
  const own = process.env.NEXT_PUBLIC_BUILD;
  if (!build || !own || build === own || readStored('sessionStorage', 'reloaded-for') === build) return;
  writeStored('sessionStorage', 'reloaded-for', build);
  location.reload();
}

/** A connection that keeps its outbox over a reload, and checks its link when the phone wakes. */
export function connect({ table, token }: Pass, complain: (message: string) => void) {
  const key = `outbox.${token}`;
  const connection = new Connection({
    url: location.origin,
    table,
    token,
    storage: {
      load: () => (readStored('sessionStorage', key) ?? []) as Command[],
      save: (commands) => writeStored('sessionStorage', key, commands),
    },
    onLateRefusal: ({ message }) => complain(message),
  });
  connection.subscribe(() => reloadIfOutdated(connection.state.build));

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
