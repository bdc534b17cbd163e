import { useAnswer } from '@/browser/api';
import { useCharacter, useTable } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { Awaited } from '@/ui/messages';
import { isolated } from '@/ui/names';
import { Badge, Empty } from '@/ui/sections';
import { dayText, timeText } from '@/ui/time';
import type { Id, Ledger, LedgerRow } from '@plotpoint/protocol';
import { figure, signed } from '@plotpoint/rules';
import { Joined } from './joined';

const kindWords: Record<LedgerRow['kind'], string> = {
  start: 'Start',
  award: 'Award',
  spend: 'Spend',
  advance: 'Advance',
  edit: 'Edit',
  undo: 'Undo',
};

export function LedgerDialog({ id }: { id: Id }) {
  const { pass } = useTable();
  const character = useCharacter(id);
  const ledger = useAnswer<Ledger>(`/characters/${id}/ledger`, pass, character?.points);
  return (
    <Dialog title={`${isolated(character?.name ?? 'The character')}’s ledger`}>
      <Awaited answer={ledger}>
        {({ rows }) =>
          rows.length === 0 ? (
            <Empty>Awards, spends and advances will be listed here.</Empty>
          ) : (
            <>
              <p className="row justify-between font-serif text-xl font-semibold">
                In the purse <span>{figure(rows.reduce((sum, row) => sum + row.points, 0))}</span>
              </p>
              <ol className="divide-y border-t">
                {rows.toReversed().map(({ kind, points, why, by, at, struck }, index) => (
                  <li key={index} className="row py-2">
                    <div className="grow">
                      <bdi className={`typed ${struck ? 'line-through' : ''}`}>{why}</bdi>{' '}
                      {struck && <Badge>undone</Badge>}
                      <p className="hint">
                        <Joined parts={[kindWords[kind], by, `${dayText(at)}, ${timeText(at)}`]} />
                      </p>
                    </div>
                    <span className="shrink-0 font-serif text-lg font-semibold">{signed(points)}</span>
                  </li>
                ))}
              </ol>
            </>
          )
        }
      </Awaited>
    </Dialog>
  );
}
