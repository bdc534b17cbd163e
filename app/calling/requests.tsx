import { SheetDialog } from '@/sheet/sheet';
import { ActButton } from '@/table/actions';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { OpenButton } from '@/ui/open-button';
import type { Request, View } from '@plotpoint/protocol';
import { pointsText, scoreText, statLabel, usesPoints } from '@plotpoint/rules';
import { useCompose } from './use-draft';

function requestText({ ruleset, seats, characters }: View, request: Request) {
  const player = seats[request.seat]?.name ?? 'A player';
  if (request.kind === 'seat') return `Someone says that they are ${player}, on a new browser. Check that it is them.`;
  const { name = 'a character', points = 0 } = characters[request.character] ?? {};
  switch (request.kind) {
    case 'character':
      return `${player} has ${request.imported ? 'imported' : 'made'} ${name}${usesPoints(ruleset) ? `, with ${pointsText(ruleset, points)}` : ''}.`;
    case 'check':
      return `${name} proposes a check of ${statLabel(ruleset, request.stat)}.`;
    case 'advance':
      return `${name} asks to raise ${request.label} to ${scoreText(ruleset, request.level)}${request.price > 0 ? ` for ${pointsText(ruleset, request.price)}` : ''}.`;
  }
}

export function Requests() {
  const requests = useView((view) => view.requests);
  if (requests.length === 0) return null;
  return (
    <ul aria-label="Requests" className="stack gap-2">
      {requests.map((request) => (
        <RequestCard key={request.id} request={request} />
      ))}
    </ul>
  );
}

function RequestCard({ request }: { request: Request }) {
  const compose = useCompose();
  const text = useView((view) => requestText(view, request));
  const answer = { type: 'answerRequest', request: request.id } as const;
  return (
    <li className="card wrap animate-rise bg-glow">
      <p className="grow basis-48 font-semibold">
        {text} {'reason' in request && <span className="hint typed block">{request.reason}</span>}
      </p>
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
              reason: request.reason,
              proposal: request.id,
            })
          }
        >
          Set a difficulty
        </Button>
      ) : (
        <ActButton look="primary" order={{ ...answer, accept: true }}>
          {request.kind === 'seat' ? 'Give the seat back' : 'Accept'}
        </ActButton>
      )}
    </li>
  );
}
