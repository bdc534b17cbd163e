import { useRuleset } from '@/table/table';
import { Die } from '@/ui/die';
import { Badge } from '@/ui/sections';
import { Token } from '@/ui/token';
import { becauseWords, statusWords, tagName, type Outcome, type Status } from '@plotpoint/protocol';
import { Ban, Check, Equal, EyeOff, Hourglass, Undo2, X, Zap, type LucideIcon } from 'lucide-react';

const icons: Record<Status, LucideIcon> = {
  pending: Hourglass,
  success: Check,
  failure: X,
  tie: Equal,
  answered: EyeOff,
  withdrawn: Ban,
  undone: Undo2,
};

const colours: Partial<Record<Status, string>> = { success: 'text-good', failure: 'text-bad' };

export function Verdict({ status }: { status: Status }) {
  const Icon = icons[status];
  return (
    <strong className={`inline-flex items-center gap-1 ${colours[status] ?? 'text-soft'}`}>
      <Icon strokeWidth={2.75} /> {statusWords[status]}
    </strong>
  );
}

export function Tags({ tags = [] }: { tags?: string[] }) {
  const ruleset = useRuleset();
  return tags.map((id) => (
    <strong key={id} className="inline-flex items-center gap-1 rounded-full bg-bad px-2 text-card">
      <Zap /> {tagName(ruleset, id)}
    </strong>
  ));
}

/** The dice, the spend, the total and the verdict, as far as this seat may know them. */
export function OutcomeRow({ outcome, sides, tumbles }: { outcome: Outcome; sides?: number; tumbles?: boolean }) {
  const { status, dice, realDice, spent, total, tags, because, answeredBy } = outcome;
  return (
    <span className="wrap gap-x-2 gap-y-0.5">
      {dice && (
        <span className="wrap gap-0.5">
          {dice.map((face, index) => (
            <Die key={index} {...{ face, sides, tumbles }} />
          ))}
        </span>
      )}
      {realDice && <Badge>real dice</Badge>}
      {Boolean(spent) && (
        <span className="inline-flex items-center gap-1">
          <Token /> spent {spent}
        </span>
      )}
      {Boolean(dice ?? spent) && total !== undefined && (
        <span>
          total <strong>{total}</strong>
        </span>
      )}
      <Verdict status={status} />
      <Tags tags={tags} />
      {because && <span className="hint">{becauseWords[because]}</span>}
      {answeredBy !== undefined && (
        <span className="hint">
          answered by <bdi>{answeredBy}</bdi>
        </span>
      )}
    </span>
  );
}
