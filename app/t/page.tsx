'use client';

import { useIdInAddress } from '@/browser/address';
import { keepSeat, seatAt, type Pass } from '@/browser/seats';
import { Sitting } from '@/screens/sitting';
import { Cover, DeadEnd } from '@/ui/cover';
import { useEffect, useState } from 'react';

/** Takes a seat's token out of the address, where it would be shared or bookmarked by accident. */
function takeSeat(table: string): Pass | null {
  const token = new URLSearchParams(location.hash.slice(1)).get('seat');
  if (token) history.replaceState(history.state, '', location.pathname);
  const pass = token ? { table, token } : seatAt(table);
  if (!pass) return null;
  keepSeat(pass);
  return { table, token: pass.token };
}

export default function TablePage() {
  const table = useIdInAddress();
  const [pass, setPass] = useState<Pass | null>();
  useEffect(() => {
    if (table === undefined) return;
    const sit = () => setPass(takeSeat(table));
    sit();
    addEventListener('hashchange', sit);
    return () => removeEventListener('hashchange', sit);
  }, [table]);

  if (pass === undefined) return <Cover title="Finding your seat…" />;
  if (pass) return <Sitting key={pass.token} pass={pass} />;
  return (
    <DeadEnd title="You have no seat here">
      This address opens only in a browser that has joined the table. Ask for the join link. If you had a seat, pick “I
      have played here before” there.
    </DeadEnd>
  );
}
