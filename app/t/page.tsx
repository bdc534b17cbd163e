'use client';

import { useIdInAddress } from '@/browser/address';
import {
  keepSeat,
  latestSeat,
  leaveFor,
  recoverSeats,
  seatAt,
  seatPath,
  showAddressOf,
  type Pass,
} from '@/browser/seats';
import { OpenLink } from '@/front/open-link';
import { Sitting } from '@/screens/sitting';
import { Cover, FrontPageLink } from '@/ui/cover';
import { useEffect, useState } from 'react';

function takeSeat(table: string): Pass | 'no-seat' | 'no-screen' {
  const screen = new URLSearchParams(location.search).get('screen');
  const token = new URLSearchParams(location.hash.slice(1)).get('seat') ?? seatAt(table, screen)?.token;
  if (!token) return screen ? 'no-screen' : 'no-seat';
  keepSeat({ table, token });
  showAddressOf({ table, token });
  return { table, token };
}

/** Where the home-screen app starts. */
async function goToLatestSeat() {
  if (!latestSeat()) await recoverSeats();
  const seat = latestSeat();
  await leaveFor(seat ? seatPath(seat) : '/', 'replace');
}

export default function TablePage() {
  const table = useIdInAddress();
  const [pass, setPass] = useState<ReturnType<typeof takeSeat>>();
  useEffect(() => {
    if (table === undefined) return;
    if (table === '') {
      void goToLatestSeat();
      return;
    }
    const sit = () => {
      const found = takeSeat(table);
      if (typeof found === 'object') setPass(found);
      else void recoverSeats().then(() => setPass(takeSeat(table)));
    };
    sit();
    addEventListener('hashchange', sit);
    return () => removeEventListener('hashchange', sit);
  }, [table]);

  if (pass === undefined) return <Cover title="Finding your seat…" />;
  if (typeof pass === 'object') return <Sitting key={pass.token} pass={pass} />;
  return pass === 'no-screen' ? (
    <Cover title="This screen is not set up here">
      <p>This address opens only in the browser that was given the shared screen’s link. Open that link here.</p>
    </Cover>
  ) : (
    <Cover title="You have no seat here">
      <p>
        This address opens only in a browser that has joined the table. Ask for the join link. If you had a seat, pick
        “I have played here before” there.
      </p>
      <OpenLink />
      <FrontPageLink />
    </Cover>
  );
}
