import { useRuleset } from '@/table/table';
import { Die } from '@/ui/die';
import { Badge } from '@/ui/sections';
import { Token } from '@/ui/token';
import {
  becauseWords,
  boughtText,
  statusWords,
  tagName,
  totalText,
  verdictText,
  type Outcome,
  type Status,
} from '@plotpoint/protocol';
import { countedIn, handOf, isPool, type GameDice, type Terms } from '@plotpoint/rules';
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

/** `name` is a grade's, as `verdictText` gives it. */
export function Verdict({ status, name = statusWords[status] }: { status: Status; name?: string }) {
  const Icon = icons[status];
  return (
    <strong className={`inline-flex items-center gap-1 ${colours[status] ?? 'text-soft'}`}>
      <Icon strokeWidth={2.75} /> <bdi>{name}</bdi>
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

interface Props {
  outcome: Outcome & { terms?: Terms };
  /** Those of the rules that it was made under. */
  dice: GameDice | null;
  tumbles?: boolean;
}

/** In a pool, the dice that count stand out. */
export function OutcomeDice({ outcome: { dice: faces, terms, bought }, dice, tumbles }: Props) {
  if (!faces) return null;
  const counted = dice && terms && isPool(dice) ? countedIn(handOf(dice, terms, bought?.dice), faces) : [];
  return (
    <span className="wrap gap-0.5">
      {faces.map((face, index) => (
        <Die
          key={`${bought?.rerolls ?? 0} ${index}`}
          {...{ face, tumbles }}
          sides={dice?.fudge ? 'F' : dice?.sides}
          mark={counted[index] ? 'counted' : undefined}
        />
      ))}
    </span>
  );
}

/** The dice, the spend, the total, the verdict and a move's text, as far as this seat may know them. */
export function OutcomeRow({
  outcome,
  dice,
  tumbles,
  contest,
  withText = true,
}: Props & { contest?: boolean; withText?: boolean }) {
  const { status, realDice, spent, bought, gradeName, says, tags, because, answeredBy } = outcome;
  const isSoFar = status === 'pending' && gradeName !== undefined;
  const [before, total, after] = totalText(dice, outcome)?.split(/([+−]?\d+)/) ?? [];
  return (
    <span className="wrap gap-x-2 gap-y-0.5">
      <OutcomeDice {...{ outcome, dice, tumbles }} />
      {realDice && <Badge>real dice</Badge>}
      {Boolean(spent) && (
        <span
          className={`inline-flex items-center gap-1 ${total ? 'after:ml-1 after:text-soft after:content-["·"]' : ''}`}
        >
          <Token /> spent {spent}
          {bought && ` on ${boughtText(bought)}`}
        </span>
      )}
      {total && (
        <span>
          {before}
          <strong>{total}</strong>
          {after}
        </span>
      )}
      <Verdict status={status} name={isSoFar ? `${gradeName} so far` : verdictText(outcome, contest)} />
      {contest && gradeName !== undefined && (
        <span className="hint">
          <bdi>{gradeName}</bdi> on its own
        </span>
      )}
      <Tags tags={tags} />
      {because && <span className="hint">{becauseWords[because]}</span>}
      {answeredBy !== undefined && (
        <span className="hint">
          answered by <bdi>{answeredBy}</bdi>
        </span>
      )}
      {says && withText && <bdi className="typed w-full font-serif text-base leading-snug">{says}</bdi>}
    </span>
  );
}
