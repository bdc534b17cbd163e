import { useRuleset, useView } from '@/table/table';
import { Badge } from '@/ui/sections';
import { goalWords, type CheckView, type Id } from '@plotpoint/protocol';
import { chanceText, difficultyText } from '@plotpoint/rules';
import type { ReactNode } from 'react';
import { GradeChances } from './chances';
import { OutcomeRow } from './outcome';
import { CallTitle, TermsTitle } from './titles';
import { checkTitle, secrecyWords, summaryText } from './words';

interface Props {
  check: CheckView;
  /** The GM's controls: for each character, and for the check. */
  forAttempt?: (character: Id) => ReactNode;
  actions?: ReactNode;
}

export function CheckCard({ check, forAttempt, actions }: Props) {
  const ruleset = useRuleset();
  const holds = useView((view) => view.holds);
  const bidOf = (id: Id) => holds.find((hold) => hold.check === check.id && hold.character === id)?.points;
  const { reason, secrecy, calledAs, goal, clue, summary, dice, open } = check;
  const title = checkTitle(ruleset, check);
  return (
    <article aria-label={title} className={`card stack gap-1 ${open ? 'border-accent' : ''}`}>
      <div className="flex flex-wrap items-start justify-end">
        <h2 className="mr-auto max-w-max flex-1 basis-32 self-center text-lg">
          {check.contest ? title : <CallTitle call={check} />}
        </h2>
        <span className="-my-1 -mr-1.5 flex shrink-0 text-sm *:px-2">{actions}</span>
      </div>
      <div className="wrap empty:hidden">
        {secrecy !== 'open' && <Badge>{secrecyWords[secrecy].name}</Badge>}
        {calledAs && <Badge>{secrecyWords[calledAs].name}, revealed</Badge>}
        {goal && <Badge>{goalWords[goal]}</Badge>}
        {reason && (
          <p dir="auto" className="hint typed line-clamp-3">
            {reason}
          </p>
        )}
      </div>
      {clue && (
        <p className="hint typed line-clamp-2" title={clue}>
          Clue on a success: <bdi>{clue}</bdi>
        </p>
      )}
      <ul className="divide-y">
        {Object.entries(check.results).map(([id, result]) => (
          <li key={id} className="wrap gap-x-2 py-1.5">
            <span className="flex-1 basis-28 leading-tight">
              <bdi className="inline-block max-w-full truncate align-bottom font-semibold">{result.name}</bdi>{' '}
              <span className="hint">
                <TermsTitle terms={result.terms} />
                {result.difficulty !== undefined && ` against ${difficultyText(dice, result.difficulty)}`}
                {result.chance !== undefined && !result.chances && ` · ${chanceText(result.chance)}`}
                {result.cost !== undefined && !check.grades && ` · costs ${result.cost}`}
                {result.carried && ' · before the change'}
                {Boolean(bidOf(id)) && ` · sealed bid of ${bidOf(id) ?? 0}`}
              </span>
            </span>
            {/* The controls show well enough that it waits, and need the room. */}
            <span className={forAttempt && result.status === 'pending' && !result.dice ? 'sr-only' : 'contents'}>
              <OutcomeRow outcome={result} dice={dice} contest={check.contest} tumbles />
            </span>
            {forAttempt?.(id)}
            <GradeChances grades={check.grades} chances={result.chances} />
          </li>
        ))}
      </ul>
      {summary && <p className="text-sm font-semibold">{summaryText(summary)}</p>}
    </article>
  );
}
