import { attemptText, becauseWords, type Character } from '@plotpoint/protocol';
import { chanceText, difficultyWord, procedureOf, ratingOf, standingOf } from '@plotpoint/rules';
import { TriangleAlert } from 'lucide-react';
import type { Ref } from 'react';
import { calledBy, difficultyOf, termsIn, type Cast, type Draft } from './draft';
import { useCast } from './use-draft';

function prospectOf(cast: Cast, draft: Draft, character: Character) {
  const difficulty = difficultyOf(cast, draft);
  if (difficulty === undefined) return undefined;
  const terms = termsIn(cast, draft, character);
  const standing = standingOf(procedureOf(cast.ruleset), terms, difficulty);
  switch (standing.outcome) {
    case 'roll':
      return { text: chanceText(standing.chance), note: difficultyWord(cast.ruleset, difficulty, ratingOf(terms)) };
    case 'success':
      return { text: 'passes', colour: 'text-good' };
    case 'failure':
      return { text: 'cannot', colour: 'text-bad', note: standing.because && becauseWords[standing.because] };
    case 'offer':
      if (draft.secrecy === 'silent')
        return { text: 'cannot', colour: 'text-bad', note: 'nothing is spent on a silent check' };
      return {
        text: `pays ${standing.cost}`,
        note: `${standing.cost > character.points ? 'but has only' : 'has'} ${character.points}`,
      };
  }
}

/** What a call would mean for each character, before it is sent. */
export function Forecast({ draft, ref }: { draft: Draft; ref?: Ref<HTMLUListElement> }) {
  const cast = useCast();
  if (!draft.stat && !cast.ruleset.dice) return null;
  return (
    <ul ref={ref} aria-label="What it would mean" className="divide-y rounded-lg bg-paper px-3 empty:hidden">
      {calledBy(cast, draft).map((character) => {
        const terms = termsIn(cast, draft, character);
        const prospect = prospectOf(cast, draft, character);
        const lacksSkill = draft.stat && 'skill' in draft.stat && terms.score === 0;
        return (
          <li key={character.id} className="wrap gap-y-0 py-1">
            <bdi className="max-w-40 truncate font-semibold">{character.name}</bdi>{' '}
            <span className="hint row mr-auto gap-1">
              {lacksSkill && <TriangleAlert className="text-bad" />}
              {lacksSkill ? `lacks ${terms.label ?? ''}` : attemptText(cast.ruleset, terms, undefined)}
            </span>{' '}
            {terms.bar !== 'untrained' && <span className="hint">{prospect?.note}</span>}{' '}
            <strong className={`min-w-14 text-right ${prospect?.colour ?? ''}`}>{prospect?.text}</strong>
          </li>
        );
      })}
    </ul>
  );
}
