import { OutcomeDice, Tags, Verdict } from '@/checks/outcome';
import { CallTitle, TermsTitle } from '@/checks/titles';
import { checkTitle, secrecyWords, summaryText } from '@/checks/words';
import { AttemptFace } from '@/feed/line-face';
import { useRuleset, useView } from '@/table/table';
import { Token } from '@/ui/token';
import {
  becauseWords,
  boughtText,
  goalWords,
  totalText,
  verdictText,
  type CheckView,
  type Id,
  type Result,
  type Step,
} from '@plotpoint/protocol';
import { chanceText } from '@plotpoint/rules';
import { Hourglass, Swords } from 'lucide-react';

const MOST_BEHIND = 2;
const MOST_ABREAST = 4;
const MOST_IN_A_CROWD = 12;
const MOST_TOKENS = 7;

interface AttemptProps {
  id: Id;
  attempt: Result;
  check: CheckView;
}

/** If not all fit, those who are yet to answer come first. */
function attemptsOf(check: CheckView, most: number): AttemptProps[] {
  const all = Object.entries(check.results).map(([id, attempt]) => ({ id, attempt, check }));
  const rank = ({ attempt }: AttemptProps) => (all.length > most && attempt.status === 'pending' ? 0 : 1);
  return all.toSorted((one, other) => rank(one) - rank(other)).slice(0, most);
}

/** The check that changed last, with any others in brief beneath it. */
export function Spotlight({ checks }: { checks: CheckView[] }) {
  const [front, ...behind] = checks.toReversed();
  if (!front) return null;
  return (
    <div className="stack items-center gap-2">
      <Front key={front.id} check={front} />
      {behind.slice(0, MOST_BEHIND).map((check) => (
        <p key={check.id} className="wrap max-w-full justify-center gap-x-5 panel px-4 py-1 text-xl">
          {!check.contest && (
            <strong className="font-serif">
              <CallTitle call={check} />
            </strong>
          )}
          {attemptsOf(check, MOST_ABREAST).map((each) => (
            <span key={each.id} className="row">
              <bdi className="max-w-48 truncate">{each.attempt.name}</bdi> <Standing {...each} />
            </span>
          ))}
        </p>
      ))}
      {behind.length > MOST_BEHIND && <p className="panel px-4 py-1">and {behind.length - MOST_BEHIND} more</p>}
    </div>
  );
}

function Front({ check }: { check: CheckView }) {
  const ruleset = useRuleset();
  const { contest, reason, secrecy, calledAs, goal, summary } = check;
  const attacker = useView(({ fight }) => fight?.attacks.find((each) => each.check === check.id)?.character);
  const attempts = attemptsOf(check, MOST_IN_A_CROWD);
  const more = Object.keys(check.results).length - attempts.length;
  const notes = [calledAs ? 'Revealed' : secrecy !== 'open' && secrecyWords[secrecy].name, goal && goalWords[goal]];
  return (
    <article
      aria-label={checkTitle(ruleset, check)}
      className="stack max-w-full min-w-[min(100%,30rem)] animate-enter items-center panel border-2 border-gold/70 px-6 py-4 text-center falling"
    >
      <div className="max-w-full">
        <p className="eyebrow text-base text-accent">{notes.filter(Boolean).join(' · ')}</p>
        <h2 className={contest ? 'eyebrow text-lg text-accent' : 'line-clamp-2 text-[2.5rem]'}>
          {attacker !== undefined ? (
            <>
              <bdi>{check.results[attacker]?.name}</bdi> attacks
            </>
          ) : contest ? (
            'Contest'
          ) : (
            <CallTitle call={check} />
          )}
        </h2>
        {reason && <p className="line-clamp-2 font-serif text-2xl text-soft typed">{reason}</p>}
      </div>
      {attempts.length > MOST_ABREAST ? (
        <ul className="grid grid-cols-3 gap-x-4 gap-y-2 text-left text-xl">
          {attempts.map((each) => (
            <InACrowd key={each.id} {...each} />
          ))}
        </ul>
      ) : (
        <div className="relative">
          {contest && <Swords className="absolute inset-x-0 top-6 mx-auto text-4xl text-gold" />}
          <ul
            className={`grid grid-flow-col gap-x-4 ${attempts.length === 1 ? 'max-w-xl' : 'auto-cols-[minmax(0,16rem)]'}`}
          >
            {attempts.map((each) => (
              <Abreast key={each.id} {...each} />
            ))}
          </ul>
        </div>
      )}
      {more > 0 && <p className="text-xl text-soft">and {more} more</p>}
      {summary && !check.open && <p className="font-serif text-2xl font-semibold">{summaryText(summary)}</p>}
    </article>
  );
}

const stepWords: Record<Step, string> = { roll: 'To roll', pay: 'To choose', bid: 'To bid' };

/** What an attempt waits for, or how it ended. */
function Standing({ attempt, check }: AttemptProps) {
  const { status, step } = attempt;
  if (status !== 'pending') return <Verdict status={status} name={verdictText(attempt, check.contest)} />;
  return (
    <strong className="inline-flex items-center gap-1 text-accent">
      <Hourglass /> {step ? stepWords[step] : 'To answer'}
    </strong>
  );
}

const Medal = ({ id, attempt, className }: AttemptProps & { className: string }) => (
  <span className={`shrink-0 rounded-full ${attempt.status === 'pending' ? 'animate-beckon ring-4 ring-accent' : ''}`}>
    <AttemptFace id={id} attempt={attempt} className={className} />
  </span>
);

function footnotesOf({ attempt, check }: AttemptProps) {
  const { status, gradeName, chance, cost, because, realDice } = attempt;
  const isWaiting = status === 'pending';
  return [
    gradeName !== undefined && (isWaiting ? `${gradeName} so far` : check.contest && gradeName),
    chance !== undefined && `${chanceText(chance)} chance`,
    cost !== undefined && !check.grades && `costs ${cost}`,
    because && becauseWords[because],
    realDice && 'real dice',
  ].filter(Boolean);
}

/** Its rows line up with its neighbours', so that all the dice and all the verdicts are read across. */
function Abreast(props: AttemptProps) {
  const { attempt, check } = props;
  const { name, terms, spent = 0, bought, tags, says } = attempt;
  return (
    <li className="row-span-6 grid grid-rows-subgrid justify-items-center *:max-w-full">
      <div className="flex flex-col items-center pt-1">
        <Medal {...props} className="size-20" />
        <bdi className="mt-1 line-clamp-2 max-w-full font-serif text-[1.75rem] leading-tight font-semibold">
          {name}
        </bdi>{' '}
        <span className="text-xl leading-tight text-soft">
          <TermsTitle terms={terms} />
        </span>
      </div>
      <div className="self-center text-[1.9rem] *:mt-2 *:justify-center *:gap-1">
        <OutcomeDice outcome={attempt} dice={check.dice} tumbles />
      </div>
      <p className="wrap justify-center gap-y-0 self-center text-xl *:mt-1">
        {spent > 0 && (
          <>
            <span className="flex -space-x-2.5 text-2xl">
              {Array.from({ length: Math.min(spent, MOST_TOKENS) }, (_, index) => (
                <Token key={index} className="animate-tumble" />
              ))}
            </span>
            <span>
              spent {spent}
              {bought && ` on ${boughtText(bought)}`}
            </span>
          </>
        )}
      </p>
      <p className="text-2xl font-semibold">{totalText(check.dice, attempt)}</p>
      <p
        key={attempt.status}
        className="wrap animate-enter content-start justify-center pt-1 text-[1.75rem] leading-tight *:first:block [&_svg]:inline [&_svg]:align-[-0.2em]"
      >
        <Standing {...props} />{' '}
        <span className="wrap justify-center text-xl empty:hidden">
          <Tags tags={tags} />
        </span>
      </p>
      <div className="text-xl leading-tight">
        <p className="text-soft">{footnotesOf(props).join(' · ')}</p>
        {says && <p className="mt-1 font-serif typed">{says}</p>}
      </div>
    </li>
  );
}

function InACrowd(props: AttemptProps) {
  const { attempt, check } = props;
  return (
    <li className="row gap-3">
      <Medal {...props} className="size-12" />
      <div className="leading-tight">
        <bdi className="block truncate text-left font-serif font-semibold">{attempt.name}</bdi>{' '}
        <span className="wrap gap-y-0">
          <span className="text-sm empty:hidden">
            <OutcomeDice outcome={attempt} dice={check.dice} tumbles />
          </span>
          <Standing {...props} />
          {Boolean(attempt.spent) && <span className="text-lg">spent {attempt.spent}</span>}
          <Tags tags={attempt.tags} />
        </span>
      </div>
    </li>
  );
}
