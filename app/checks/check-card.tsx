import { useRuleset } from '@/table/table';
import { Badge } from '@/ui/sections';
import { attemptText, goalWords, type CheckView, type Id } from '@plotpoint/protocol';
import { chanceText } from '@plotpoint/rules';
import type { ReactNode } from 'react';
import { OutcomeRow } from './outcome';
import { checkTitle, secrecyWords } from './words';

interface Props {
  check: CheckView;
  /** The GM's controls: for each character, and for the check. */
  forAttempt?: (character: Id) => ReactNode;
  actions?: ReactNode;
}

function summaryText({ passed, of, met }: NonNullable<CheckView['summary']>) {
  return `${passed} of ${of} passed${met === undefined ? '' : met ? ': the group succeeds' : ': the group fails'}`;
}

export function CheckCard({ check, forAttempt, actions }: Props) {
  const ruleset = useRuleset();
  const { reason, secrecy, goal, clue, summary, dice, open } = check;
  const title = checkTitle(ruleset, check);
  return (
    <article aria-label={title} className={`card stack gap-1 ${open ? 'border-accent' : ''}`}>
      <div className="flex items-start">
        <h2 className="grow self-center text-lg">{title}</h2>
        <span className="-my-1 -mr-1.5 flex shrink-0 text-sm *:px-2">{actions}</span>
      </div>
      <div className="wrap empty:hidden">
        {secrecy !== 'open' && <Badge>{secrecyWords[secrecy].name}</Badge>}
        {goal && <Badge>{goalWords[goal]}</Badge>}
        {reason && <p className="hint typed line-clamp-3">{reason}</p>}
      </div>
      {clue && <p className="hint typed">Clue on a success: {clue}</p>}
      <ul className="divide-y">
        {Object.entries(check.results).map(([id, result]) => (
          <li key={id} className="wrap gap-x-2 py-1.5">
            <span className="flex-1 basis-28 leading-tight">
              <bdi className="block truncate font-semibold">{result.name}</bdi>{' '}
              <span className="hint">
                {attemptText(ruleset, result.terms, undefined)}
                {result.chance !== undefined && ` · ${chanceText(result.chance)}`}
                {result.cost !== undefined && ` · costs ${result.cost}`}
              </span>
            </span>
            <OutcomeRow outcome={result} sides={dice?.sides} tumbles />
            {forAttempt?.(id)}
          </li>
        ))}
      </ul>
      {summary && <p className="text-sm font-semibold">{summaryText(summary)}</p>}
    </article>
  );
}
