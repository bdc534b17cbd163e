import { useOrder, useTable, viewIn } from '@/table/table';
import { plainWords } from '@/ui/form';
import { useOverlays } from '@/ui/overlays';
import type { Order } from '@plotpoint/protocol';
import type { Refused } from '@plotpoint/rules';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { rebased } from './draft';
import { useDrafts } from './use-draft';

const isClash = ({ refusal }: Refused) => refusal.reason === 'changed-meanwhile';
const CLASH = 'Someone else has changed this too. Save again to keep yours, or clear it to take theirs.';

/**
 * Sends the composer's draft. The draft leaves at once, so that neither lag nor a reload can send it twice and the next
 * can be begun. A refused one comes back.
 */
export function useSending() {
  const give = useOrder();
  const { link } = useTable();
  const { complain } = useOverlays();
  const { draft, finish, takeUp, setAside } = useDrafts();
  const [hasJustSent, setJustSent] = useState(false);
  const stopWaiting = useRef<(nothing: undefined) => void>(undefined);

  const refusedDraft = (refused: Refused) =>
    isClash(refused) && draft.saved ? rebased(viewIn(link.state), draft, draft.saved) : draft;

  /** Gives the answer for the form to say, or nothing if the GM has moved on before it came. */
  async function send(order: Order) {
    setJustSent(true);
    finish();
    const answer = give(order);
    const ack = await Promise.race([answer, new Promise<undefined>((resolve) => (stopWaiting.current = resolve))]);
    if (!ack) {
      void answer.then((late) => {
        if (late.ok) return;
        setAside(refusedDraft(late));
        complain(`An earlier call was refused, and is kept in the composer. ${plainWords(late.refusal)}`);
      });
    } else if (!ack.ok) {
      flushSync(() => takeUp(refusedDraft(ack)));
      setJustSent(false);
      if (isClash(ack)) return { refusal: { ...ack.refusal, atField: CLASH } };
    }
    return ack;
  }

  function moveOn() {
    setJustSent(false);
    stopWaiting.current?.(undefined);
  }

  return { send, moveOn, hasJustSent };
}
