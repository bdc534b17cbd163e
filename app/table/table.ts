import type { Pass } from '@/browser/seats';
import { plainWords } from '@/ui/form';
import { useOverlays } from '@/ui/overlays';
import type { Ack, Id, Order, View } from '@plotpoint/protocol';
import type { Connection, ConnectionState } from '@plotpoint/protocol/client';
import { isRefused, type Refused } from '@plotpoint/rules';
import { createContext, use, useCallback, useSyncExternalStore } from 'react';
import { idFor, isFor } from './intentions';

/** The table as a screen needs it: a live connection, or the GM's preview of a player's. */
export interface TableLink {
  pass: Pass;
  link: Pick<Connection, 'state' | 'subscribe' | 'send'> & Partial<Pick<Connection, 'fetchTexts'>>;
}

export const TableContext = createContext<TableLink | undefined>(undefined);

export function useTable() {
  const table = use(TableContext);
  if (!table) throw new Error('This needs a table around it.');
  return table;
}

/** `pick` must give a part of the state as it is, or a plain value. The caller redraws only when that changes. */
export function useLink<T>(pick: (state: ConnectionState) => T) {
  const { link } = useTable();
  return useSyncExternalStore(link.subscribe, () => pick(link.state));
}

export function viewIn({ view }: ConnectionState) {
  if (!view) throw new Error('A screen was drawn before its first view.');
  return view;
}

export const useView = <T>(pick: (view: View) => T) => useLink((state) => pick(viewIn(state)));
export const useRuleset = () => useView((view) => view.ruleset);
export const useIsGm = () => useView((view) => view.you.role === 'gm');
export const useCharacter = (id: Id) => useView((view) => view.characters[id]);

/** Sends a command, once however often it is asked while the first is unanswered. A form says the refusal itself. */
export function useOrder() {
  const { link } = useTable();
  return useCallback(
    (order: Order, intention?: string): Promise<Ack> => {
      const id = idFor(link.state.pending, order, intention);
      return isRefused(id) ? Promise.resolve({ ok: false, ...id }) : link.send(order, id);
    },
    [link],
  );
}

export const useIsPending = (intention: string) =>
  useLink(({ pending }) => pending.some((command) => isFor(intention, command)));

/** Sends a command and shows any refusal. It resolves with the acknowledgement if the command was accepted. */
export function useSend() {
  const give = useOrder();
  const { complain } = useOverlays();
  return useCallback(
    async (order: Order, intention?: string) => {
      complain(undefined);
      const ack = await give(order, intention);
      if (ack.ok) return ack;
      complain(plainWords(ack.refusal));
      return undefined;
    },
    [give, complain],
  );
}

/** The same for an answer over HTTP. */
export function useAccepted() {
  const { complain } = useOverlays();
  return async <T>(asking: Promise<T | Refused>) => {
    const answer = await asking;
    complain(isRefused(answer) ? answer.refusal.message : undefined);
    return isRefused(answer) ? undefined : answer;
  };
}
