import { isTextField } from '@/browser/typing';
import { CallTitle } from '@/checks/titles';
import { Unsent } from '@/checks/unsent';
import { callTitle, secrecyWords } from '@/checks/words';
import { useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Chip, Chips, toggled } from '@/ui/chips';
import { TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { NumberChoice } from '@/ui/number-choice';
import { OpenButton } from '@/ui/open-button';
import { Fold } from '@/ui/sections';
import { goalWords, inPlayOf, isInParty, type Order, type View } from '@plotpoint/protocol';
import { limits, signed } from '@plotpoint/rules';
import { Bookmark, Megaphone, Swords } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { CallAudience } from './call-audience';
import { ContestDialog } from './contest';
import {
  calledBy,
  callOf,
  difficultyOf,
  insteadFor,
  isBegun,
  isForGroup,
  statShown,
  withStat,
  type Draft,
} from './draft';
import { Forecast } from './forecast';
import { CallOptions } from './options';
import { StatPicker } from './stat-picker';
import { COMPOSER_ID, useCast, useDrafts } from './use-draft';
import { useSending } from './use-sending';

interface PartProps {
  draft: Draft;
  change: (changes: Draft) => void;
}

function titleOf({ replaces, proposal, saved }: Draft) {
  if (replaces) return 'Change the call';
  if (proposal) return 'Complete the proposal';
  return saved ? 'Adjust the saved call' : 'Call a check';
}

/** Why a draft cannot go on from what it began with. Sent as a new call, it would ask and charge people again. */
function overtakenIn({ checks, requests, savedCalls }: View, { replaces, proposal, saved }: Draft) {
  if (replaces && checks[replaces]?.replacedBy) return 'Someone else has changed that call meanwhile.';
  if (replaces && !checks[replaces]?.open) return 'That call has ended, so it cannot be changed any more.';
  if (proposal && !requests.some(({ id }) => id === proposal)) return 'That proposal is not waiting any more.';
  if (saved && !savedCalls.some(({ id }) => id === saved.id)) return 'That saved call has been deleted.';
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
  const forecast = useRef<HTMLUListElement>(null);
  /** The button stays in sight however long the form is, and nobody should send a call without seeing what it means. */
  function changeDifficulty(changes: Draft) {
    flushSync(() => change(changes));
    if (!isTextField(document.activeElement)) forecast.current?.scrollIntoView({ block: 'nearest' });
  }

  const isEmpty = !isBegun(draft);
  // What stands in the composer just after a call has gone is not what a second Enter or a second tap meant.
  const call = hasJustSent && isEmpty && cast.ruleset.dice ? { lacks: 'Pick a stat' } : callOf(cast, draft);
  const called = calledBy(cast, draft);
  const { secrecy = 'open', bonus, goal, clue, saved } = draft;
  const options = [
    secrecy !== 'open' && secrecyWords[secrecy].name,
    bonus && signed(bonus),
    goal && isForGroup(cast, draft) && goalWords[goal],
    called.length > 1 && called.some((character) => insteadFor(draft, character)) && 'other stats',
    clue && 'a clue',
  ];

  function submit() {
    if ('lacks' in call || overtaken) return undefined;
    const saving = { characters: draft.characters && call.characters, call: saved?.id, was: saved };
    const order: Order =
      submitter.current?.id === SAVE_ID ? { ...call, type: 'saveCall', ...saving } : { ...call, type: 'callCheck' };
    return send(order);
  }

  return (
    <Form
      id={COMPOSER_ID}
      tabIndex={-1}
      aria-label="Call a check"
      className="card stack outline-none **:scroll-mb-28"
      onSubmitCapture={({ nativeEvent }) => (submitter.current = nativeEvent.submitter)}
      onKeyDown={(event) => {
        const isEnter = event.key === 'Enter' && event.target instanceof HTMLInputElement;
        if (isEnter && (hasJustSent || isEmpty)) event.preventDefault();
      }}
      onSubmit={submit}
    >
      <div className="row">
        <h2 className="grow text-xl">{titleOf(draft)}</h2>
        <OpenButton look="quiet" icon={Swords} className="text-sm" dialog={<ContestDialog />}>
          Contest
        </OpenButton>
      </div>
      {aside.map((other, index) => (
        <SetAside key={index} draft={other} onTakeUp={() => drafts.takeUp(other)} />
      ))}
      <Who draft={draft} change={change} />
      <StatPicker
        ruleset={cast.ruleset}
        characters={Object.values(cast.characters).filter(
          (character) => isInParty(character) || called.includes(character),
        )}
        called={called}
        isParty={!draft.characters?.length}
        value={statShown(cast, draft)}
        onChange={(stat) => change(withStat(cast, draft, stat))}
      />
      <Difficulty draft={draft} change={changeDifficulty} />
      <Forecast ref={forecast} draft={draft} />
      <div>
        <TextField
          bare
          label="Reason"
          path="reason"
          placeholder="Why? (optional)"
          value={draft.reason ?? ''}
          onChange={(reason) => change({ reason })}
        />
        <Fold title="Secrecy and more" aside={options.filter(Boolean).join(' · ')}>
          <CallOptions draft={draft} change={change} />
        </Fold>
      </div>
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
          <Button
            className="grow"
            onClick={() => change({ replaces: undefined, proposal: undefined, saved: undefined })}
          >
            Make it a new call
          </Button>
        ) : (
          <SendButtons draft={draft} lacks={'lacks' in call ? call.lacks : undefined} />
        )}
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

/** Enter presses the first. */
function SendButtons({
  draft: { secrecy = 'open', saved, replaces, proposal },
  lacks,
}: {
  draft: Draft;
  lacks?: string;
}) {
  if (lacks) {
    return (
      <Submit icon={Megaphone} disabled className="grow">
        {lacks}
      </Submit>
    );
  }
  return (
    <>
      {saved && (
        <Submit id={SAVE_ID} icon={Bookmark} className="grow">
          Save
        </Submit>
      )}
      <Submit icon={Megaphone} look={saved ? 'plain' : 'primary'} className="grow">
        Call it{secrecy === 'open' ? '' : `, ${secrecy}`}
      </Submit>
      {!(saved ?? replaces ?? proposal) && <Submit id={SAVE_ID} look="plain" icon={Bookmark} label="Save for later" />}
    </>
  );
}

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

function Who({ draft: { characters: picked }, change }: PartProps) {
  const inPlay = inPlayOf(useCast().characters);
  return (
    <Chips label="Who" path="characters">
      <Chip on={!picked} onClick={() => change({ characters: undefined })}>
        The party
      </Chip>
      {inPlay
        .toSorted((a, b) => Number(isInParty(b)) - Number(isInParty(a)))
        .map((character) => (
          <Chip
            key={character.id}
            on={picked?.includes(character.id) ?? false}
            className={isInParty(character) ? '' : 'border-dashed'}
            onClick={() => change({ characters: toggled(picked ?? [], character.id) })}
          >
            {character.name}
          </Chip>
        ))}
    </Chips>
  );
}

const NUMBERS_SHOWN = 9;

function Difficulty({ draft, change }: PartProps) {
  const cast = useCast();
  const { dice, difficultyWords, defaultDifficulty } = cast.ruleset;
  const difficulty = difficultyOf(cast, draft);
  const middle = defaultDifficulty ?? (dice ? Math.round((dice.count * (dice.sides + 1)) / 2) : 0);
  const lowest = Math.max(1, middle - 3);
  return (
    <NumberChoice
      label="Difficulty"
      path="difficulty"
      otherLabel="Any difficulty"
      usual={Array.from({ length: NUMBERS_SHOWN }, (_, index) => lowest + index)}
      max={limits.score}
      value={difficulty}
      onChange={(number) => change({ difficulty: number, word: undefined })}
    >
      {difficultyWords.map(({ name }) => (
        <Chip key={name} on={name === draft.word} onClick={() => change({ word: name })}>
          {name}
        </Chip>
      ))}
    </NumberChoice>
  );
}
