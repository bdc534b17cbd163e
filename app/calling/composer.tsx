import { CallTitle } from '@/checks/titles';
import { Unsent } from '@/checks/unsent';
import { callTitle } from '@/checks/words';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Form, Submit } from '@/ui/form';
import { OpenButton } from '@/ui/open-button';
import type { View } from '@plotpoint/protocol';
import { Bookmark, Megaphone, Swords } from 'lucide-react';
import { useRef } from 'react';
import { CallAudience } from './call-audience';
import { CallFields } from './call-fields';
import { ContestDialog } from './contest';
import { calledBy, callOf, isBegun, savedOf, type Draft } from './draft';
import { COMPOSER_ID, useCast, useDrafts } from './use-draft';
import { useSending } from './use-sending';

function titleOf({ replaces, proposal, prepared }: Draft) {
  if (replaces) return 'Change the call';
  if (prepared) return 'Call it as you need it';
  return proposal ? 'Complete the proposal' : 'Call a check';
}

/** Why a draft cannot go on from what it began with. Sent as a new call, it would ask and charge people again. */
function overtakenIn({ checks, requests }: View, { replaces, proposal }: Draft) {
  if (replaces && checks[replaces]?.replacedBy) return 'Someone else has changed that call meanwhile.';
  if (replaces && !checks[replaces]?.open) return 'That call has ended, so it cannot be changed any more.';
  if (proposal && !requests.some(({ id }) => id === proposal)) return 'That proposal is not waiting any more.';
  return undefined;
}

export function Composer() {
  const cast = useCast();
  const submitter = useRef<HTMLElement>(null);
  const drafts = useDrafts();
  const { draft, aside } = drafts;
  const overtaken = useView((view) => overtakenIn(view, draft));
  const { send, moveOn, hasJustSent } = useSending();
  function change(changes: Draft) {
    moveOn();
    drafts.change(changes);
  }

  const isEmpty = !isBegun(draft);
  // What stands in the composer just after a call has gone is not what a second Enter or a second tap meant.
  const call = hasJustSent && isEmpty && cast.ruleset.dice ? { lacks: 'Pick a stat' } : callOf(cast, draft);
  const called = calledBy(cast, draft);
  const { secrecy = 'open' } = draft;
  const saved = savedOf(cast, draft);
  const canSave = !isEmpty && !('lacks' in saved) && !(draft.replaces ?? draft.proposal ?? draft.prepared);

  function submit() {
    if (overtaken) return undefined;
    if (submitter.current?.id === SAVE_ID) return 'lacks' in saved ? undefined : send({ ...saved, type: 'saveCall' });
    return 'lacks' in call ? undefined : send({ ...call, type: 'callCheck' });
  }

  return (
    <Form
      id={COMPOSER_ID}
      tabIndex={-1}
      aria-label="Call a check"
      className="card stack outline-none pointer-fine:gap-2 **:scroll-mb-28"
      onSubmitCapture={({ nativeEvent }) => (submitter.current = nativeEvent.submitter)}
      onKeyDown={(event) => {
        const isEnter = event.key === 'Enter' && event.target instanceof HTMLInputElement;
        if (isEnter && (hasJustSent || isEmpty)) event.preventDefault();
      }}
      onSubmit={submit}
    >
      <div className="row -my-1">
        <h2 className="grow text-xl">{titleOf(draft)}</h2>
        <OpenButton look="quiet" icon={Swords} className="text-sm" dialog={<ContestDialog />}>
          Contest
        </OpenButton>
      </div>
      {aside.map((other, index) => (
        <SetAside key={index} draft={other} onTakeUp={() => drafts.takeUp(other)} />
      ))}
      <CallFields draft={draft} change={change} />
      <div
        className={`wrap -m-3 rounded-b-xl bg-card p-3 ${isEmpty ? '' : 'sticky bottom-0 border-t pt-2 short:static'}`}
      >
        <div className="stack w-full gap-1">
          <Unsent types={['callCheck', 'saveCall']} />
          {overtaken ? (
            <p role="alert" className="font-semibold">
              {overtaken}
            </p>
          ) : (
            <CallAudience secrecy={secrecy} called={called} />
          )}
        </div>
        {overtaken ? (
          <Button className="grow" onClick={() => change({ replaces: undefined, proposal: undefined })}>
            Make it a new call
          </Button>
        ) : (
          <Submit icon={Megaphone} disabled={'lacks' in call} className="grow">
            {'lacks' in call ? call.lacks : `Call it${secrecy === 'open' ? '' : `, ${secrecy}`}`}
          </Submit>
        )}
        {canSave && <Submit id={SAVE_ID} look="plain" icon={Bookmark} label="Save for later" />}
        {!isEmpty && (
          <Button look="quiet" onClick={drafts.finish}>
            Clear
          </Button>
        )}
      </div>
    </Form>
  );
}

const SAVE_ID = 'save-call';

function SetAside({ draft, onTakeUp }: { draft: Draft; onTakeUp: () => void }) {
  const cast = useCast();
  const title = draft.stat ? callTitle(cast.ruleset, draft) : 'a half-written call';
  return (
    <div className="row rounded-lg bg-paper pl-3">
      <p className="hint grow truncate">
        Kept for afterwards: {draft.stat ? <CallTitle call={draft} /> : title}
        {draft.reason && (
          <>
            {' '}
            · <bdi>{draft.reason}</bdi>
          </>
        )}
      </p>
      <Button look="quiet" className="text-sm" label={`Go back to ${title}`} onClick={onTakeUp}>
        Go back
      </Button>
    </div>
  );
}
