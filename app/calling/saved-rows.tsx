import { CallTitle } from '@/checks/titles';
import { callTitle } from '@/checks/words';
import { ActButton } from '@/table/actions';
import type { ButtonProps } from '@/ui/button';
import { withNames } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Badge } from '@/ui/sections';
import { goalWords, type SavedCall, type SavedContest } from '@plotpoint/protocol';
import { signed } from '@plotpoint/rules';
import { Pencil } from 'lucide-react';
import { memo } from 'react';
import { CallAudience, ContestAudience } from './call-audience';
import { ContestDialog } from './contest';
import { characterOn, contestOf, contestProspects, contestTitle } from './contest-draft';
import { calledBy, callOf, draftFrom, type Cast } from './draft';
import { Prospects, prospectsOf } from './forecast';
import { PrepareCallDialog, PrepareContestDialog, UnsavedCall } from './preparing';
import { useCast, useCompose } from './use-draft';

/** A call or a contest that was prepared. */
export type Saved = SavedCall | SavedContest;

export const savedTitle = (cast: Cast, saved: Saved) =>
  'sides' in saved ? contestTitle(cast, saved) : callTitle(cast.ruleset, saved);

export const SavedDialog = ({ saved }: { saved: Saved }) =>
  'sides' in saved ? <PrepareContestDialog id={saved.id} /> : <PrepareCallDialog id={saved.id} />;

/** Calls it with one tap. A contest with an open side asks first who takes it. */
export function CallSavedButton({ saved, onDone }: { saved: Saved; onDone?: () => void }) {
  const cast = useCast();
  const { id: prepared, reason, used } = saved;
  const button: ButtonProps = {
    label: `Call ${used ? 'again ' : ''}${savedTitle(cast, saved)}${reason ? `: ${reason}` : ''}`,
    look: used ? 'quiet' : 'plain',
    className: 'w-16 px-0!',
    children: used ? 'Again' : 'Call',
  };
  if ('sides' in saved) {
    const contest = contestOf(cast, saved);
    if ('lacks' in contest)
      return <OpenButton {...button} dialog={<ContestDialog prepared={saved} onDone={onDone} />} />;
    return <ActButton {...button} order={{ type: 'callContest', ...contest, prepared, again: used }} onDone={onDone} />;
  }
  const call = callOf(cast, saved);
  return (
    !('lacks' in call) && (
      <ActButton {...button} order={{ type: 'callCheck', ...call, prepared, again: used }} onDone={onDone} />
    )
  );
}

/** What it would mean for each character, who would see it, and whether it has been used. */
export function SavedOutlook({ saved }: { saved: Saved }) {
  const cast = useCast();
  const marks = (
    <>
      {saved.used && <Badge>✓ used</Badge>} <UnsavedCall id={saved.id} />
    </>
  );
  if ('sides' in saved) {
    return (
      <>
        <Prospects prospects={contestProspects(cast, saved)} />
        <div className="wrap">
          <ContestAudience sides={saved.sides.flatMap((side) => characterOn(cast, side) ?? [])} /> {marks}
        </div>
      </>
    );
  }
  const called = calledBy(cast, saved);
  const { characters, secrecy, bonus, goal, clue } = saved;
  return (
    <>
      <Prospects prospects={prospectsOf(cast, saved)} />
      {called.length === 0 && (
        <p className="hint">{characters ? 'For someone who has left play' : 'For the party, once it is here'}</p>
      )}
      {clue && (
        <p className="hint line-clamp-2 wrap-anywhere">
          Clue on a success: <bdi className="italic">{clue}</bdi>
        </p>
      )}
      <div className="wrap gap-y-0.5">
        <CallAudience secrecy={secrecy} called={called} brief />
        {[bonus && signed(bonus), goal && goalWords[goal]].map(
          (mark, index) => Boolean(mark) && <Badge key={index}>{mark}</Badge>,
        )}
        {marks}
      </div>
    </>
  );
}

const SavedRow = memo(function SavedRow({ saved }: { saved: Saved }) {
  const cast = useCast();
  const compose = useCompose();
  const { open } = useOverlays();
  return (
    <li className="stack gap-0.5 py-2">
      <div className="row items-start gap-0">
        <button
          type="button"
          title="Change who or what, for this once"
          className={`target -ml-2 grow rounded-lg px-2 text-left leading-tight font-semibold hover:bg-sunk ${saved.used ? 'text-soft' : ''}`}
          onClick={() => ('sides' in saved ? open(<ContestDialog prepared={saved} />) : compose(draftFrom(saved)))}
        >
          {'sides' in saved ? withNames((isolate) => contestTitle(cast, saved, isolate)) : <CallTitle call={saved} />}{' '}
          <span dir="auto" className="hint line-clamp-2 text-left wrap-anywhere">
            {saved.reason}
          </span>
        </button>
        <OpenButton
          look="quiet"
          icon={Pencil}
          label={`Adjust ${savedTitle(cast, saved)}`}
          className="mr-0.5"
          dialog={<SavedDialog saved={saved} />}
        />
        <CallSavedButton saved={saved} />
      </div>
      <SavedOutlook saved={saved} />
    </li>
  );
});

export const SavedRows = ({ label, all }: { label: string; all: Saved[] }) => (
  <ul aria-label={label} className="card divide-y py-0 pr-2 empty:hidden">
    {all.map((saved) => (
      <SavedRow key={saved.id} saved={saved} />
    ))}
  </ul>
);
