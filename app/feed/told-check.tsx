import { OutcomeRow } from '@/checks/outcome';
import { TermsTitle } from '@/checks/titles';
import { useView } from '@/table/table';
import { Names, withNames } from '@/ui/names';
import { Badge } from '@/ui/sections';
import { againstText, diceOfLine, goalWords, type Id, type LineOf, type Result } from '@plotpoint/protocol';
import { difficultyText } from '@plotpoint/rules';
import { memo } from 'react';
import { withCluesJoined, type ToldCheck } from './entries';
import { Struck, Time, type Trimmings } from './feed-line';
import { LineBody } from './line-body';
import { AttemptFace } from './line-face';

type Told = LineOf<'call' | 'result'>;

const isContest = (line: Told) => (line.kind === 'call' ? line.contest : line.against !== undefined);

/** `Lockpicking against 7` */
function titleOf(line: Told, against: string | undefined, isolate: (name: string) => string) {
  if (isContest(line)) return 'Contest';
  const label = line.kind === 'call' ? line.label : line.terms?.label;
  const move = line.move === undefined ? '' : `${isolate(line.move)}: `;
  return `${move}${label === undefined ? 'A check' : isolate(label)}${against === undefined ? '' : ` against ${against}`}`;
}

function Card({ check, showsTime, Action }: { check: ToldCheck } & Trimmings) {
  const { id, call, results, asides, last } = check;
  const open = useView(({ checks }) => (checks[id]?.open ? checks[id] : undefined));
  const told = call ?? results[0];
  if (!told) return null;

  const revealed = results.findLast((result) => result.revealed && result.about === id);
  const numbers = new Set(results.flatMap(({ about, difficulty }) => (about === id ? (difficulty ?? []) : [])));
  const hasOwnNumbers = call?.wordForEach !== undefined || numbers.size > 1;
  const against = hasOwnNumbers ? undefined : againstText(revealed ?? told);
  const attempts = [
    ...new Map<Id, Result>([
      ...Object.entries(open?.results ?? {}),
      ...results.map((line) => [line.character, line] as const),
    ]),
  ];
  // In the order of the call, so that nobody's row moves when they answer.
  if (call) attempts.sort(([, one], [, other]) => call.names.indexOf(one.name) - call.names.indexOf(other.name));
  const undone = results.at(-1);

  return (
    <li className={`group relative my-1.5 flex gap-2 card px-2 py-1.5 ${open ? 'border-accent' : ''}`}>
      <Struck isStruck={last.struck}>
        {showsTime && <Time at={last.at} />}
        <p className="leading-snug">
          <strong className="font-serif font-semibold">
            {withNames((isolate) => titleOf(told, against, isolate))}
          </strong>
          {told.reason && (
            <span className="hint whitespace-pre-wrap">
              {' '}
              · <bdi>{told.reason}</bdi>
            </span>
          )}{' '}
          {revealed ? <Badge>revealed</Badge> : told.secrecy && <Badge>{told.secrecy}</Badge>}{' '}
          {call?.wordForEach && <Badge>{call.wordForEach} for each</Badge>} {call?.replaces && <Badge>changed</Badge>}{' '}
          {call?.goal && <Badge>{goalWords[call.goal]}</Badge>}
        </p>
        {attempts.length === 0 && call && (
          <p className="hint">
            Called on <Names names={call.names} />.
          </p>
        )}
        {attempts.map(([character, attempt]) => {
          const line = results.find((result) => result === attempt);
          return (
            <div key={character} className="mt-1 flex gap-2">
              <AttemptFace id={character} attempt={attempt} className="mt-1 size-8" />
              <div className="grow">
                <p className="text-sm">
                  <bdi className="font-bold">{attempt.name}</bdi>{' '}
                  <span className="text-soft">
                    <TermsTitle terms={attempt.terms} />
                    {hasOwnNumbers &&
                      attempt.difficulty !== undefined &&
                      ` against ${difficultyText(diceOfLine(told), attempt.difficulty)}`}
                    {line && line.about !== id && ' · before the change'}
                  </span>
                </p>
                <OutcomeRow outcome={attempt} dice={diceOfLine(told)} contest={isContest(told)} tumbles />
              </div>
            </div>
          );
        })}
        {withCluesJoined(asides).map((line) => (
          <div key={line.id} className="mt-1.5">
            <LineBody line={line} />
          </div>
        ))}
      </Struck>
      {Action && undone && <Action line={undone} />}
    </li>
  );
}

const linesOf = ({ call, results, asides }: ToldCheck) => [call, ...results, ...asides];

/** A check told once, from the call to its outcome. It is gathered anew for every line, and redrawn only for its own. */
export const CheckEntry = memo(Card, (before, after) => {
  const [old, lines] = [linesOf(before.check), linesOf(after.check)];
  const isSame = old.length === lines.length && old.every((line, index) => line === lines[index]);
  return isSame && before.showsTime === after.showsTime && before.Action === after.Action;
});
