import { OutcomeRow, Tags, Verdict } from '@/checks/outcome';
import { HandoutDialog } from '@/scenes/handout';
import { Sentence } from '@/table/sentence';
import { useRuleset, useView } from '@/table/table';
import { Die } from '@/ui/die';
import { isolated, Names } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { Badge } from '@/ui/sections';
import { againstText, attemptText, diceOfLine, type Line, type LineOf } from '@plotpoint/protocol';
import { rollVerdict, targetText } from '@plotpoint/rules';
import { withEmphasis } from './emphasis';

/** Wounds and conditions are told as part of the game, and other edits as housekeeping. */
export const isBlow = (line: Line) => 'story' in line && line.story !== undefined;

export function LineBody({ line }: { line: Line }) {
  switch (line.kind) {
    case 'result':
      return <ResultBody line={line} />;
    case 'roll':
      return <RollBody line={line} />;
    case 'say':
      return <SaidBody line={line} />;
    case 'handout':
      return <ShownBody line={line} />;
    case 'clue':
      return (
        <p className="rounded-lg bg-glow px-2 py-1 whitespace-pre-wrap">
          <Sentence line={line} />
        </p>
      );
    default:
      return (
        <p
          className={`text-sm whitespace-pre-wrap ${isBlow(line) ? 'font-semibold' : line.kind === 'award' || line.kind === 'advance' ? '' : 'text-soft'}`}
        >
          <Sentence line={line} />
        </p>
      );
  }
}

const PlayedBy = ({ by }: { by?: string }) => (
  <span className="hint">
    {' '}
    (<bdi>{by}</bdi>)
  </span>
);

const Speaker = ({ line: { as, by } }: { line: LineOf<'say' | 'roll'> }) => (
  <>
    <bdi className={as === undefined ? 'font-bold' : 'font-serif font-semibold text-accent'}>{as ?? by}</bdi>
    {as !== undefined && <PlayedBy by={by} />}
  </>
);

function SaidBody({ line }: { line: LineOf<'say'> }) {
  const { as, by, text, emote, to } = line;
  const whisper = to && (
    <Badge>
      whispers to <Names names={to} />
    </Badge>
  );
  if (emote) {
    return (
      <p className="font-serif whitespace-pre-wrap italic [&_em]:not-italic">
        <bdi className="font-semibold text-accent">{as ?? by}</bdi> <bdi>{withEmphasis(text)}</bdi>{' '}
        <span className="font-sans not-italic">
          {as !== undefined && <PlayedBy by={by} />} {whisper}
        </span>
      </p>
    );
  }
  return (
    <>
      <p className="text-sm">
        <Speaker line={line} /> {whisper}
      </p>
      <p className="typed">{withEmphasis(text)}</p>
    </>
  );
}

function ResultBody({ line }: { line: LineOf<'result'> }) {
  const ruleset = useRuleset();
  const terms = line.terms && { ...line.terms, label: line.terms.label && isolated(line.terms.label) };
  const against = againstText({ ...line, against: line.against && isolated(line.against) });
  return (
    <>
      <p className="text-sm">
        <bdi className="font-bold">{line.name}</bdi> {attemptText(ruleset, terms, against)}
        {line.reason && (
          <span className="whitespace-pre-wrap text-soft">
            {' '}
            · <bdi>{line.reason}</bdi>
          </span>
        )}{' '}
        {line.revealed ? <Badge>revealed</Badge> : line.secrecy && <Badge>{line.secrecy}</Badge>}
      </p>
      <OutcomeRow outcome={line} dice={diceOfLine(line)} contest={line.against !== undefined} tumbles />
    </>
  );
}

function RollBody({ line }: { line: LineOf<'roll'> }) {
  const { words } = useRuleset();
  const { formula, label, groups, total, stats, tags, to } = line;
  const verdict = rollVerdict(line, total);
  return (
    <>
      <p className="text-sm">
        <Speaker line={line} /> rolls {formula}
        {stats && (
          <span className="text-soft">
            {' '}
            with <Names names={stats} />
          </span>
        )}
        {verdict && ` against ${targetText(line) ?? ''}`}
        {label && (
          <span className="text-soft">
            {' '}
            · <bdi>{label}</bdi>
          </span>
        )}{' '}
        {to && <Badge>for {to.length > 0 ? <Names names={to} /> : `the ${words.referee}`} only</Badge>}
      </p>
      <p className="wrap gap-x-2 gap-y-0.5">
        {groups.map(({ faces, sides, label }, index) => (
          <span key={index} className="wrap gap-0.5">
            {faces.map(({ value, mark }, place) => (
              <Die key={place} face={value} sides={sides} mark={mark} tumbles />
            ))}
            {label && <bdi className="hint">{label}</bdi>}
          </span>
        ))}
        <span>
          total <strong className="font-serif text-lg">{total}</strong>
        </span>
        {verdict && <Verdict status={verdict} />}
        <Tags tags={tags} />
      </p>
    </>
  );
}

function ShownBody({ line }: { line: LineOf<'handout'> }) {
  const mayOpen = useView((view) => view.you.role !== 'watcher' && line.handout in view.handouts);
  return (
    <div className="row">
      <p className="grow font-serif">
        <Sentence line={line} />
      </p>
      {mayOpen && (
        <OpenButton label={`Open ${line.title}`} dialog={<HandoutDialog id={line.handout} />}>
          Open
        </OpenButton>
      )}
    </div>
  );
}
