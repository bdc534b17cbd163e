import { seatPath } from '@/browser/seats';
import { useIsGm, useTable, useView } from '@/table/table';
import { RenameForm } from '@/table/text-forms';
import { Dialog } from '@/ui/dialog';
import type { Id } from '@plotpoint/protocol';
import { PingMe } from './discord';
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
      {!isGm && <PingMe />}
    </Dialog>
  );
}

export function RenameSeat({ seat, label }: { seat: Id; label: string }) {
  const current = useView((view) => view.seats[seat]?.name ?? '');
  return <RenameForm label={label} current={current} orderFor={(name) => ({ type: 'renameSeat', seat, name })} />;
}
