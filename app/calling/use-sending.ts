import { useOrder } from '@/table/table';
import { plainWords } from '@/ui/form';
import { useOverlays } from '@/ui/overlays';
import type { Order } from '@plotpoint/protocol';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useDrafts } from './use-draft';

/**
 * Sends the composer's draft. The draft leaves at once, so that neither lag nor a reload can send it twice and the next
 * can be begun. A refused one comes back.
 */
export function useSending() {
  const give = useOrder();
  const { complain } = useOverlays();
  const { draft, finish, takeUp, setAside } = useDrafts();
  const [hasJustSent, setJustSent] = useState(false);
  const stopWaiting = useRef<(nothing: undefined) => void>(undefined);

  /** Gives the answer for the form to say, or nothing if the GM has moved on before it came. */
  async function send(order: Order) {
    setJustSent(true);
    finish();
    const answer = give(order);
    const ack = await Promise.race([answer, new Promise<undefined>((resolve) => (stopWaiting.current = resolve))]);
    if (!ack) {
      void answer.then((late) => {
        if (late.ok) return;
        setAside(draft);
        complain(`An earlier call was refused, and is kept in the composer. ${plainWords(late.refusal)}`);
      });
    } else if (!ack.ok) {
      flushSync(() => takeUp(draft));
      setJustSent(false);
    }
    return ack;
  }

  function moveOn() {
    setJustSent(false);
    stopWaiting.current?.(undefined);
  }

  return { send, moveOn, hasJustSent };
}
