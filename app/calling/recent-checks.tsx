import { AnswerButtons } from '@/checks/answer';
import { CheckCard } from '@/checks/check-card';
import { UndoButton } from '@/checks/undo-button';
import { ActButton } from '@/table/actions';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Fold } from '@/ui/sections';
import type { CheckView, Id } from '@plotpoint/protocol';
import { Hourglass } from 'lucide-react';
import { memo, useState } from 'react';
import { changeOf, repeatOf } from './draft';
import { useCast, useCompose } from './use-draft';

/** The current checks are the open ones and the very last, which can be repeated. */
export function RecentChecks({ which }: { which: 'current' | 'earlier' }) {
  const newestFirst = Object.values(useView((view) => view.checks))
    .filter(({ replacedBy }) => replacedBy === undefined)
    .reverse();
  const isCurrent = (check: CheckView) => check.open || check === newestFirst[0];
  const cards = newestFirst
    .filter((check) => isCurrent(check) === (which === 'current'))
    .map((check) => <GmCheck key={check.id} check={check} />);
  if (cards.length === 0) return null;
  if (which === 'earlier') {
    return (
      <Fold title="Earlier checks" aside={cards.length}>
        {cards}
      </Fold>
    );
  }
  return (
    <section aria-label="Current checks" className="stack gap-2">
      {cards}
    </section>
  );
}

const GmCheck = memo(function GmCheck({ check }: { check: CheckView }) {
  return (
    <CheckCard
      check={check}
      actions={<Actions check={check} />}
      forAttempt={(character) => <AnswerFor check={check} character={character} />}
    />
  );
});

/** The last place is for what takes a check back, and stays empty afterwards, so that Repeat never slides into it. */
function Actions({ check }: { check: CheckView }) {
  const compose = useCompose();
  const repeat = repeatOf(useCast(), check);
  const { id, open, contest, secrecy, results } = check;
  const hasOutcome = Object.values(results).some(({ status }) => status !== 'undone' && status !== 'withdrawn');
  return (
    <>
      {open && !contest && (
        <Button look="quiet" onClick={() => compose(changeOf(check))}>
          Change
        </Button>
      )}
      {!open && hasOutcome && secrecy !== 'open' && (
        <ActButton look="quiet" order={{ type: 'revealCheck', check: id }}>
          Reveal
        </ActButton>
      )}
      {!open && repeat && (
        <ActButton look="quiet" order={repeat}>
          Repeat
        </ActButton>
      )}
      <span className="flex min-w-20 justify-center px-0! *:px-2">
        {open && (
          <ActButton look="quiet" order={{ type: 'withdrawCheck', check: id }}>
            Withdraw
          </ActButton>
        )}
        {!open && hasOutcome && (
          <UndoButton look="quiet" target={id}>
            Undo
          </UndoButton>
        )}
      </span>
    </>
  );
}

/** The GM's own characters show their choices at once. A player's take one more tap, since they are not the GM's to spend. */
function AnswerFor({ check, character }: { check: CheckView; character: Id }) {
  const prompt = useView((view) =>
    view.prompts.find((each) => each.check === check.id && each.character === character),
  );
  const player = useView((view) => view.seats[view.characters[character]?.seat ?? '']);
  const [isAnswering, setAnswering] = useState(false);
  if (!prompt) return null;
  if (player && !isAnswering) {
    return (
      <Button
        look="quiet"
        icon={Hourglass}
        className="-my-1 -mr-1.5 px-2! text-sm"
        label={`Answer for ${player.name}`}
        onClick={() => setAnswering(true)}
      >
        Answer
      </Button>
    );
  }
  return (
    <div className="w-full">
      {player && (
        <p className="hint mb-1">
          You are answering for <bdi>{player.name}</bdi>, who will be told.
        </p>
      )}
      <AnswerButtons prompt={prompt} check={check} />
    </div>
  );
}
