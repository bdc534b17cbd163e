import { Stepper } from '@/ui/stepper';
import { costOf, limits, scoreText, type Range, type Sheet } from '@plotpoint/rules';
import type { Steps } from './edits';

interface Props extends Steps {
  label: string;
  note?: string;
  score: number;
  range: Range;
  sheetAt: (score: number) => Sheet;
}

/** One score, with what the next step up costs and the next step down gives back. */
export function StepRow({ ruleset, sheet, isPriced, onChange, label, note, score, range, sheetAt }: Props) {
  const { min, max } = isPriced ? range : { min: ruleset.lowestScore, max: limits.score };
  const priceOf = (other: number) => Math.abs(costOf(ruleset, sheetAt(other)) - costOf(ruleset, sheet));
  const prices =
    isPriced && ruleset.prices
      ? [score > min && `refund ${priceOf(score - 1)}`, score < max && `next ${priceOf(score + 1)}`]
      : [];
  return (
    <li className="wrap gap-x-2 py-1.5">
      <div className="min-w-fit flex-1 leading-tight">
        <bdi className="font-semibold">{label}</bdi>
        <p className="hint contain-inline-size">{note}</p>
      </div>
      <div className="ml-auto shrink-0 text-center">
        <Stepper
          repeats
          label={label}
          canLower={score > min}
          canRaise={score < max}
          onStep={(by) => onChange(sheetAt(score + by))}
        >
          {scoreText(ruleset, score)}
        </Stepper>
        <p className="text-xs text-soft">{prices.filter(Boolean).join(' · ')}</p>
      </div>
    </li>
  );
}
