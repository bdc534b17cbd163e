import { GradeChances } from '@/checks/chances';
import { TermsTitle } from '@/checks/titles';
import { useView } from '@/table/table';
import { becauseWords, type Character, type Result } from '@plotpoint/protocol';
import { chanceText, difficultyText, difficultyWord, forecastOf, ratingOf, standsAlone } from '@plotpoint/rules';
import { TriangleAlert } from 'lucide-react';
import type { Ref } from 'react';
import { calledBy, difficultyFor, insteadFor, termsIn, type Cast, type Draft } from './draft';
import { useCast } from './use-draft';

export interface Prospect {
  text: string;
  colour?: string;
  note?: string;
  chances?: Record<string, number>;
}

/** What someone has done already stands when their call is changed. */
function standingIn(result: Result | undefined): Prospect | undefined {
  const { status, spent, dice, because } = result ?? {};
  if (status === 'pending') return dice && { text: 'keeps the roll' };
  const hasAnswered = Boolean(spent ?? dice) || because === 'declined';
  return hasAnswered ? { text: 'has answered already' } : undefined;
}

function prospectOf(cast: Cast, draft: Draft, character: Character): Prospect | undefined {
  const difficulty = difficultyFor(cast, draft, character);
  if (difficulty === undefined) return undefined;
  const terms = termsIn(cast, draft, character);
  const standing = forecastOf({ procedure: cast.ruleset, terms, difficulty }, draft.secrecy !== 'silent');
  const { grades, hasDifficulty, fixedWords } = cast.ruleset;
  const word = hasDifficulty && !fixedWords ? difficultyWord(cast.ruleset, difficulty, ratingOf(terms)) : undefined;
  switch (standing.outcome) {
    case 'roll':
      return {
        text: chanceText(standing.chance),
        chances: standing.chances,
        note: draft.wordForEach === undefined ? word : `against ${difficultyText(cast.ruleset.dice, difficulty)}`,
      };
    case 'success':
      return { text: grades.length > 0 ? standing.grade.name : 'passes', colour: 'text-good' };
    case 'tie':
      return { text: standing.grade.name };
    case 'failure':
      return { text: 'cannot', colour: 'text-bad', note: standing.because && becauseWords[standing.because] };
    case 'unasked':
      return { text: 'cannot', colour: 'text-bad', note: 'nothing is spent on a silent check' };
    case 'offer':
      return {
        text: `pays ${standing.cost}`,
        note: `${standing.cost > character.points ? 'but has only' : 'has'} ${character.points}`,
      };
  }
}

/** What a call would mean for each character, before it is sent. */
export function Forecast({ draft, ref }: { draft: Draft; ref?: Ref<HTMLUListElement> }) {
  const cast = useCast();
  const changed = useView((view) => view.checks[draft.replaces ?? '']);
  if (!draft.stat && !standsAlone(cast.ruleset.dice)) return null;
  return (
    <ul ref={ref} aria-label="What it would mean" className="divide-y rounded-lg bg-paper px-3 empty:hidden">
      {calledBy(cast, draft).map((character) => {
        const terms = termsIn(cast, draft, character);
        const prospect = standingIn(changed?.results[character.id]) ?? prospectOf(cast, draft, character);
        const stat = insteadFor(draft, character) ?? draft.stat;
        const lacksSkill = stat && 'skill' in stat && terms.score === 0;
        return (
          <li key={character.id} className="wrap gap-y-0 py-1">
            <bdi className="max-w-40 truncate font-semibold">{character.name}</bdi>{' '}
            <span className="hint row mr-auto gap-1">
              {lacksSkill && <TriangleAlert className="text-bad" />}
              <span>
                {lacksSkill ? (
                  <>
                    lacks <bdi>{terms.label}</bdi>
                  </>
                ) : (
                  <TermsTitle terms={terms} />
                )}
              </span>
            </span>{' '}
            {terms.bar !== 'untrained' && <span className="hint">{prospect?.note}</span>}{' '}
            <strong className={`min-w-14 text-right ${prospect?.colour ?? ''}`}>{prospect?.text}</strong>
            <GradeChances grades={cast.ruleset.grades} chances={prospect?.chances} />
          </li>
        );
      })}
    </ul>
  );
}

/** A forecast in a line or two. */
export const Prospects = ({ prospects }: { prospects: (Prospect & { character: Character })[] }) => (
  <ul aria-label="Forecast" className="wrap gap-x-3 gap-y-0 text-sm empty:hidden">
    {prospects.map(({ character: { id, name }, text, colour = '' }) => (
      <li key={id} className="row gap-1">
        <bdi className="max-w-24 truncate text-soft">{name}</bdi> <strong className={colour}>{text}</strong>
      </li>
    ))}
  </ul>
);

export const prospectsOf = (cast: Cast, draft: Draft) =>
  calledBy(cast, draft).flatMap((character) => {
    const prospect = prospectOf(cast, draft, character);
    return prospect ? { ...prospect, character } : [];
  });
