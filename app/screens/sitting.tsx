import { Attention } from '@/announcing/attention';
import { Speech } from '@/announcing/speech';
import { later } from '@/browser/later';
import { keepSeat, showAddressOf, type Pass } from '@/browser/seats';
import { keepTypingInSight } from '@/browser/typing';
import { SavedTexts, StuckText } from '@/notes/saved-text';
import { ShutOut } from '@/seats/shut-out';
import { connect } from '@/table/connect';
import { TableContext, useLink, useTable, useView, type TableLink } from '@/table/table';
import { Cover } from '@/ui/cover';
import { OnTop, Overlays, useOverlays } from '@/ui/overlays';
import { Suspense, useEffect, useState } from 'react';
import { PlayerScreen } from './player-screen';

const GmScreen = later(() => import('./gm-screen'));
const Stage = later(() => import('@/stage/stage'));

const waiting = <Cover title="Finding your seat…" />;

/** One seat at one table, from connecting to leaving. */
export function Sitting({ pass }: { pass: Pass }) {
  const [table, setTable] = useState<TableLink>();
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

  if (refusal) return <ShutOut pass={pass} refusal={refusal} />;
  if (!role) {
    return (
      <Cover title="Finding your seat…">{trouble && <p role="status">{trouble} This page keeps trying.</p>}</Cover>
    );
  }
  return (
    <SavedTexts>
      {/* A change of role closes the dialogs of the old one. */}
      <Overlays key={role}>
        <Housekeeping lateRefusal={lateRefusal} />

        <Suspense fallback={waiting}>
          {role === 'gm' ? <GmScreen /> : role === 'player' ? <PlayerScreen /> : <Stage />}
        </Suspense>

        <Attention />
        <OnTop>
          <StuckText />
          <Speech />
        </OnTop>
      </Overlays>
    </SavedTexts>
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
    if (!seat) return;
    const about = { tableName, game, name: seat.name, role: seat.role, at: Date.now(), seat: seat.id };
    keepSeat({ ...pass, about, isShut: false });
    showAddressOf(pass);
  }, [pass, tableName, game, seat]);
  return null;
}
