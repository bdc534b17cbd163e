import { Bars, type Bar } from '@/ui/bars';
import { chanceText, figure, rollVerdict, targetText, type Target } from '@plotpoint/rules';
import { chanceOfMeeting, distributionOf, type Distribution, type Formula } from '@plotpoint/rules/dice';
import { useDeferredValue, useMemo } from 'react';

const MOST_BARS = 48;
/** Against the likeliest total. A bar this short would not show, and explosions have a long tail of them. */
const FAINTEST = 0.002;

function barsOf({ outcomes }: Distribution, target: Target): Bar[] {
  const likeliest = outcomes.reduce((most, { chance }) => Math.max(most, chance), 0);
  const seen = outcomes.filter(({ chance }) => chance >= likeliest * FAINTEST);
  const [lowest, highest] = [seen[0]?.total ?? 0, seen.at(-1)?.total ?? 0];
  const width = Math.ceil((highest - lowest + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.floor((highest - lowest) / width) + 1 }, (_, index) => {
    const from = lowest + index * width;
    const dim = [from, from + width - 1].every((total) => rollVerdict(target, total) === 'failure');
    return { label: String(from), value: 0, dim };
  });
  for (const { total, chance } of seen) {
    const bar = bars[Math.floor((total - lowest) / width)];
    if (bar) bar.value += chance;
  }
  return bars;
}

export function Odds(props: { formula: Formula }) {
  const formula = useDeferredValue(props.formula);
  const distribution = useMemo(() => distributionOf(formula), [formula]);
  if (!distribution)
    return <p className="hint">Working out the exact odds of {formula.text} would be slow. It rolls all the same.</p>;

  const { min, max, mean, openBelow } = distribution;
  const { text } = formula;
  const chance = chanceOfMeeting(distribution, formula);
  const range = openBelow
    ? 'has no lowest total'
    : max === null
      ? `gives ${figure(min)} or more`
      : `gives ${figure(min)} to ${figure(max)}`;
  return (
    <div className="stack gap-1">
      <Bars bars={barsOf(distribution, formula)} summary={`The chance of each total of ${text}`} />
      <p className="text-sm">
        {text} {range}, {figure(Number(mean.toFixed(1)))} on average.{' '}
        {chance !== undefined && (
          <strong>
            {chanceText(chance)} to {formula.atMost === undefined ? 'reach' : 'roll'} {targetText(formula)}.
          </strong>
        )}
      </p>
    </div>
  );
}
