'use client';

import { useKeptSeats } from '@/browser/seats';
import { PairForm } from '@/seats/pair-screen';
import { Choice } from '@/ui/chips';
import { Cover, DeadEnd, FrontPageLink } from '@/ui/cover';
import { useState, useSyncExternalStore } from 'react';

function onHashChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** Where a television's QR code leads. */
export default function PairPage() {
  const code = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => undefined,
  );
  const seats = useKeptSeats().filter(({ about, isShut }) => about?.role === 'gm' && !isShut);
  const [chosen, setChosen] = useState<string>();
  const [paired, setPaired] = useState<string>();
  const pass = seats.find(({ token }) => token === chosen) ?? seats[0];

  if (code === undefined) return <Cover title="Pair a television" />;
  if (!pass) {
    return (
      <DeadEnd title="This browser runs no table">
        On the device that you run the game from, open <strong>Menu</strong>, then <strong>Pair a television</strong>,
        and enter the code that the television shows.
      </DeadEnd>
    );
  }
  if (paired === code) {
    return (
      <Cover title="The television is paired">
        <p>
          It now shows <bdi>{pass.about?.tableName}</bdi>.
        </p>
        <FrontPageLink />
      </Cover>
    );
  }
  return (
    <Cover title="Pair a television">
      <Choice
        label="The table that it shows"
        options={seats.map(({ token, about }) => ({ value: token, name: about?.tableName ?? '' }))}
        value={pass.token}
        onChange={setChosen}
      />
      <PairForm key={code} pass={pass} scanned={code} onPaired={() => setPaired(code)} />
    </Cover>
  );
}
