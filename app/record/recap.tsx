import { useAnswer } from '@/browser/api';
import { FeedLines } from '@/feed/feed-line';
import { useRuleset, useTable } from '@/table/table';
import { Bars } from '@/ui/bars';
import { Dialog } from '@/ui/dialog';
import { Awaited } from '@/ui/messages';
import { Empty, Section } from '@/ui/sections';
import { dayText } from '@/ui/time';
import type { Evening, Recap } from '@plotpoint/protocol';
import { isPool, numberText, usesPoints } from '@plotpoint/rules';

export default function RecapDialog({ evening }: { evening: Evening }) {
  const recap = useAnswer<Recap>(`/evenings/${evening.id}`, useTable().pass);
  return (
    <Dialog title={`The evening of ${dayText(evening.startedAt)}`} width="medium">
      <Awaited answer={recap}>{(recap) => <RecapBody {...recap} />}</Awaited>
    </Dialog>
  );
}

function RecapBody({ story, highlights, checks, grades, dice, calls = [] }: Recap) {
  const ruleset = useRuleset();
  const figures = [
    ...(grades?.toReversed() ?? [
      { name: 'passed', count: checks.succeeded },
      { name: 'failed', count: checks.failed },
    ]),
    ...(usesPoints(ruleset) ? [{ name: 'spent on checks', count: checks.spent }] : []),
  ];
  const deeds = highlights.filter(({ kind }) => kind !== 'handout');
  const mostCalls = Math.max(1, ...calls.map(({ count }) => count));
  return (
    <>
      <Section title="The story">
        {story.length === 0 && <Empty>Scenes, clues, loot, fights and wounds are gathered here.</Empty>}
        <FeedLines lines={story} />
      </Section>
      {deeds.length > 0 && (
        <Section title="Costly checks, awards and growth">
          <FeedLines lines={deeds} />
        </Section>
      )}
      <ul className="flex flex-wrap gap-2 text-center">
        {figures.map(({ name, count }) => (
          <li key={name} className="card hint flex-1 basis-20 px-1">
            <span className="block font-serif text-3xl font-semibold text-ink">{count}</span> {name}
          </li>
        ))}
      </ul>
      {dice.length > 0 && (
        <Section title="The dice">
          <Bars
            bars={dice.map(({ sum, rolled, expected }) => ({ label: numberText(sum), value: rolled, expected }))}
            summary={`${isPool(ruleset.dice) ? 'Faces' : 'Sums'} rolled: ${dice
              .filter(({ rolled }) => rolled > 0)
              .map(({ sum, rolled }) => `${rolled} of ${sum}`)
              .join(', ')}`}
          />
          <p className="hint">
            Bars are how often each {isPool(ruleset.dice) ? 'face' : 'sum'} came up. Lines are how often it would on
            average.
          </p>
        </Section>
      )}
      {calls.length > 0 && (
        <Section title="Who was called">
          <ul className="stack gap-1">
            {calls.map(({ character, name, count }) => (
              <li key={character} className="row">
                <bdi className="w-28 shrink-0 truncate">{name}</bdi>
                <span className="h-3 rounded-r bg-accent" style={{ width: `${(60 * count) / mostCalls}%` }} /> {count}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
