'use client';

import { ask } from '@/browser/api';
import { goToSeat, isScreen, useKeptSeats } from '@/browser/seats';
import { useSharedOrigin } from '@/seats/reach';
import { QrCode } from '@/seats/share-link';
import { Button } from '@/ui/button';
import { Token } from '@/ui/token';
import type { Pairing, PairingStatus } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { useEffect, useState } from 'react';

const ASK_EVERY_MS = 1500;

/** Keeps a live code on the screen, and goes to the table once a GM has entered it. */
function usePairing() {
  const [shown, setShown] = useState<{ code?: string; trouble?: string }>({});
  useEffect(() => {
    let pairing: Pairing | undefined;
    let isWanted = true;
    async function step() {
      const token = pairing?.token;
      const answer = await (token === undefined
        ? ask<Pairing>('/api/pairings', { method: 'POST' })
        : ask<PairingStatus>('/api/pairing', { token }));
      if (!isWanted) return;
      if ('table' in answer && token !== undefined) return goToSeat({ table: answer.table, token }, 'replace');
      if ('code' in answer) pairing = answer;
      if ('status' in answer && answer.status === 'expired') pairing = undefined;
      setShown({ code: pairing?.code, trouble: isRefused(answer) ? answer.refusal.message : undefined });
      setTimeout(() => void step(), ASK_EVERY_MS);
    }
    void step();
    return () => {
      isWanted = false;
    };
  }, []);
  return shown;
}

export default function TelevisionPage() {
  const { code, trouble } = usePairing();
  const origin = useSharedOrigin();
  const last = useKeptSeats().find((seat) => isScreen(seat) && !seat.isShut);
  return (
    <main data-stage className="stack min-h-dvh items-center justify-center gap-6 backdrop p-6 text-center">
      <p className="row font-serif text-xl font-semibold">
        <Token /> Plotpoint
      </p>
      <h1 className="text-4xl">Put your table on this screen</h1>
      <div className="wrap min-h-64 justify-center gap-x-12 gap-y-6 panel px-10 py-8">
        <div className="stack max-w-md items-center">
          <p className="text-lg text-soft">
            Whoever runs the game opens <strong className="text-ink">Menu</strong>, then{' '}
            <strong className="text-ink">Pair a television</strong>, and enters
          </p>
          <p role="status" className="text-6xl font-bold tracking-widest whitespace-nowrap text-accent max-sm:text-4xl">
            {code ? `${code.slice(0, 3)} ${code.slice(3)}` : '··· ···'}
          </p>
        </div>
        {code && origin && (
          <div className="stack items-center gap-2">
            <QrCode text={`${origin}/pair#${code}`} label="QR code: pair this screen" />
            <p className="text-soft">Or they scan this.</p>
          </div>
        )}
      </div>
      {trouble && <p role="alert">{trouble} This page keeps trying.</p>}
      {last && (
        <Button look="primary" className="text-lg" onClick={() => goToSeat(last, 'replace')}>
          Show <bdi>{last.about?.tableName}</bdi> again
        </Button>
      )}
    </main>
  );
}
