import { seatPath } from '@/browser/seats';
import { ActForm } from '@/table/actions';
import { useIsGm, useTable, useView } from '@/table/table';
import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Dialog } from '@/ui/overlays';
import type { Id } from '@plotpoint/protocol';
import { useState } from 'react';
import { ShareLink } from './share-link';

export function OwnSeatDialog() {
  const { pass } = useTable();
  const isGm = useIsGm();
  const seat = useView((view) => view.you.seat);
  return (
    <Dialog title="Your seat">
      <p>
        This link opens your seat on any device. Whoever has it is you, so share it with nobody.{' '}
        {isGm && <strong>Keep it somewhere safe: there is no account or password to fall back on.</strong>}
      </p>
      <ShareLink label="Your seat link" path={seatPath(pass)} />
      <RenameSeat seat={seat} label="Your name" />
    </Dialog>
  );
}

export function RenameSeat({ seat, label }: { seat: Id; label: string }) {
  const current = useView((view) => view.seats[seat]?.name ?? '');
  const [name, setName] = useState<string>();
  return (
    <ActForm
      className="row items-end"
      order={{ type: 'renameSeat', seat, name: name ?? current }}
      onDone={() => setName(undefined)}
    >
      <TextField label={label} className="grow" required value={name ?? current} onChange={setName} />
      <Submit look="plain" disabled={name === undefined}>
        Rename
      </Submit>
    </ActForm>
  );
}
