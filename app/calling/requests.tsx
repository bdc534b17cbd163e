import { SheetDialog } from '@/sheet/sheet';
import { ActButton } from '@/table/actions';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Warning } from '@/ui/messages';
import { withNames } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { Fold } from '@/ui/sections';
import type { Request } from '@plotpoint/protocol';
import { growthWarning } from '@plotpoint/rules';
import { requestText } from './request-text';
import { useCompose } from './use-draft';

const FEW = 2;

export function Requests() {
  const requests = useView((view) => view.requests).filter(({ kind }) => kind !== 'seat');
  if (requests.length === 0) return null;
  if (requests.length <= FEW) return <Cards label="Requests" requests={requests} />;
  // The composer stays in sight. Growth can wait for the evening's end, and whatever holds up a player comes first.
  const [first, ...rest] = requests.toSorted((a, b) => Number(a.kind === 'advance') - Number(b.kind === 'advance'));
  return (
    <div>
      <Cards label="Requests" requests={first ? [first] : []} />
      <Fold lazy title={`${rest.length} more requests`}>
        <Cards label="More requests" requests={rest} />
      </Fold>
    </div>
  );
}

const Cards = ({ label, requests }: { label: string; requests: Request[] }) => (
  <ul aria-label={label} className="stack gap-2">
    {requests.map((request) => (
      <RequestCard key={request.id} request={request} />
    ))}
  </ul>
);

function RequestCard({ request }: { request: Request }) {
  const compose = useCompose();
  const view = useView((view) => view);
  const warning = request.kind === 'advance' && growthWarning(view.ruleset, request.level);
  const answer = { type: 'answerRequest', request: request.id } as const;
  return (
    <li className="card wrap animate-rise bg-glow">
      <p className="grow basis-48 font-semibold">
        {withNames((isolate) => requestText(view, request, isolate))}{' '}
        {'reason' in request && (
          <span dir="auto" className="hint typed block">
            {request.reason}
          </span>
        )}
      </p>
      {warning && (
        <div className="w-full">
          <Warning>{warning}</Warning>
        </div>
      )}
      <div className="wrap ml-auto justify-end">
        {request.kind === 'character' && (
          <OpenButton dialog={<SheetDialog id={request.character} />}>See the sheet</OpenButton>
        )}
        <ActButton order={{ ...answer, accept: false }}>Decline</ActButton>
        {request.kind === 'check' ? (
          <Button
            look="primary"
            onClick={() =>
              compose({
                characters: [request.character],
                stat: request.stat,
                move: request.move,
                reason: request.reason,
                proposal: request.id,
              })
            }
          >
            {view.ruleset.hasDifficulty ? 'Set a difficulty' : 'Make it a call'}
          </Button>
        ) : (
          <ActButton look="primary" order={{ ...answer, accept: true }}>
            Accept
          </ActButton>
        )}
      </div>
    </li>
  );
}
