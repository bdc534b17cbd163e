import { Attention } from '@/announcing/attention';
import { Speech } from '@/announcing/speech';
import { later } from '@/browser/later';
import { forgetSeat, keepSeat, type Pass } from '@/browser/seats';
import { keepTypingInSight } from '@/browser/typing';
import { connect } from '@/table/connect';
import { TableContext, useLink, useTable, useView, type Table } from '@/table/table';
import { Cover, DeadEnd } from '@/ui/cover';
import { OnTop, Overlays, useOverlays } from '@/ui/overlays';
import { Suspense, useEffect, useState } from 'react';
import { PlayerScreen } from './player-screen';

const GmScreen = later(() => import('./gm-screen'));
const SharedScreen = later(() => import('./shared-screen'));

const waiting = <Cover title="Finding your seat…" />;

/** One seat at one table, from connecting to leaving. */
export function Sitting({ pass }: { pass: Pass }) {
  const [table, setTable] = useState<Table>();
  const [lateRefusal, setLateRefusal] = useState<string>();
  useEffect(() => {
    const { connection, disconnect } = connect(pass, setLateRefusal);
    const unsubscribe = connection.subscribe(() => {
      unsubscribe();
      setTable({ pass, link: connection });
    });
    return () => {
      unsubscribe();
      disconnect();
    };
  }, [pass]);

  if (!table) return waiting;
  return (
    <TableContext value={table}>
      <Doorway lateRefusal={lateRefusal} />
    </TableContext>
  );
}

function Doorway({ lateRefusal }: { lateRefusal?: string }) {
  const { pass } = useTable();
  const refusal = useLink((state) => state.refusal);
  const role = useLink((state) => state.view?.you.role);
  const trouble = useLink(({ link, trouble }) =>
    link === 'offline' ? 'The server cannot be reached.' : trouble?.message,
  );
  useEffect(() => {
    if (refusal?.code === 'unauthorized' || refusal?.code === 'not-found') forgetSeat(pass);
  }, [refusal, pass]);

  if (refusal)
    return (
      <DeadEnd title="This seat does not open">
        {refusal.message} If you have the join link, open it again to ask for your seat back.
      </DeadEnd>
    );
  if (!role) {
    return (
      <Cover title="Finding your seat…">{trouble && <p role="status">{trouble} This page keeps trying.</p>}</Cover>
    );
  }
  return (
    // A change of role closes the dialogs of the old one.
    <Overlays key={role}>
      <Housekeeping lateRefusal={lateRefusal} />
      <Suspense fallback={waiting}>
        {role === 'gm' ? <GmScreen /> : role === 'player' ? <PlayerScreen /> : <SharedScreen />}
      </Suspense>
      <Attention />
      <OnTop>
        <Speech />
      </OnTop>
    </Overlays>
  );
}

function Housekeeping({ lateRefusal }: { lateRefusal?: string }) {
  const { pass } = useTable();
  const { complain } = useOverlays();
  const tableName = useView((view) => view.table.name);
  const game = useView((view) => view.ruleset.name);
  const seat = useView((view) => view.seats[view.you.seat]);

  useEffect(() => keepTypingInSight(), []);
  useEffect(() => complain(lateRefusal), [complain, lateRefusal]);
  useEffect(() => {
    if (seat) keepSeat({ ...pass, about: { tableName, game, name: seat.name, role: seat.role, at: Date.now() } });
  }, [pass, tableName, game, seat]);
  return null;
}
