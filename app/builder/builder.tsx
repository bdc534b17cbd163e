import { SavedNote } from '@/notes/notes';
import { SeenBy } from '@/table/seen-by';
import { useCharacter, useIsGm, useIsPending, useLink, useOrder, useRuleset, useView } from '@/table/table';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog, DialogFooter } from '@/ui/dialog';
import { NumberField, optionsOf, Select, TextArea, TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Problem, Warning } from '@/ui/messages';
import { useOverlays } from '@/ui/overlays';
import { Section } from '@/ui/sections';
import { Token } from '@/ui/token';
import { playersOf, type Id } from '@plotpoint/protocol';
import {
  appraise,
  blankSheet,
  buildOf,
  limits,
  refitDraft,
  usesPoints,
  type Ruleset,
  type Sheet,
} from '@plotpoint/rules';
import { useId, useState } from 'react';
import { AttributeSteps } from './attribute-steps';
import { BUILDING, namesakesIn, returnedIn, useBuildDraft, type BuildDraft } from './build-draft';
import { LongForm, PeopleChoice } from './parts';
import { FreeSlots, freeSlotFault, SkillSteps } from './skill-steps';

/** As much of the rules as a draft has to remember. */
const layoutOf = (ruleset: Ruleset): Ruleset => ({ ...ruleset, readyMade: [] });

function sheetOf({ sheet, ruleset: old }: BuildDraft, ruleset: Ruleset, isPriced: boolean) {
  if (!sheet) return blankSheet(ruleset);
  const fits = old && JSON.stringify(old) === JSON.stringify(layoutOf(ruleset));
  return fits ? sheet : refitDraft(old ?? ruleset, ruleset, sheet, isPriced);
}

/** With no draft of a new character under way, it opens on one that was sent back. */
export default function Builder({ returned }: { returned?: Id }) {
  const [draft] = useBuildDraft();
  const first = useView((view) => returnedIn(view)[0]?.id);
  const [mending, setMending] = useState(returned ?? (draft ? undefined : first));
  const [restarts, setRestarts] = useState(0);
  function restart() {
    setMending(undefined);
    setRestarts(restarts + 1);
  }
  return <Building mending={mending} restarts={restarts} onRestart={restart} />;
}

interface Props {
  mending?: Id;
  restarts: number;
  onRestart: () => void;
}

/** A player's build is priced, and the GM's is free. */
function Building({ mending, restarts, onRestart }: Props) {
  const ruleset = useRuleset();
  const isGm = useIsGm();
  const give = useOrder();
  const { closeAll } = useOverlays();
  const formId = useId();
  const players = playersOf(useView((view) => view.seats));
  const characters = useView((view) => view.characters);
  const isPending = useIsPending(BUILDING);
  const isOnline = useLink(({ link }) => link === 'online');
  const old = useCharacter(mending ?? '');
  const [stored, setDraft] = useBuildDraft(mending);

  const draft = stored ?? { name: old?.name ?? '', words: old?.description ?? '', sheet: old?.sheet };
  const sheet = sheetOf(draft, ruleset, !isGm);
  const change = (changes: Partial<BuildDraft>) =>
    setDraft({ ...draft, sheet, ruleset: layoutOf(ruleset), ...changes });
  const steps = { ruleset, sheet, isPriced: !isGm, onChange: (sheet: Sheet) => change({ sheet }) };
  const { purse, cost, faults, warnings } = appraise(ruleset, sheet);
  const points = draft.points ?? Math.max(0, purse);
  const seat = players.find(({ id }) => id === draft.seat)?.id;

  async function finish() {
    const fault = freeSlotFault(ruleset, sheet);
    if (fault) return fault;
    const name = draft.name.trim();
    if (!isPending) change({ sent: { name, namesakes: namesakesIn({ characters }, name) } });
    const fields = { name, description: draft.words, ...buildOf(ruleset, sheet), mends: old?.id };
    const ack = await give({ type: 'createCharacter', ...fields, ...(isGm && { points, seat }) }, BUILDING);
    if (ack.ok) closeAll();
    // The draft's mark is that of the build that is still on its way.
    if (isPending && !ack.ok) return ack;
    setDraft((now) => (ack.ok || !now ? undefined : { ...now, sent: undefined }));
    return ack;
  }

  const isNameless = draft.name.trim() === '';
  const footer = (
    <DialogFooter>
      {!isGm && faults[0] && <Problem>{faults[0]}</Problem>}
      {isPending && !isOnline && (
        <div role="status">
          <Warning>
            This character is waiting to be sent. It goes once, as it was when you brought it into play.
          </Warning>
        </div>
      )}
      {isGm && <SeenBy shown={seat !== undefined} />}
      <div className="row justify-between">
        <p role="status" className="row">
          {ruleset.prices &&
            (isGm ? (
              <span className="hint">A player would pay {cost}.</span>
            ) : (
              <>
                <Token className="text-xl" /> <strong className="font-serif text-2xl">{purse}</strong>{' '}
                <span className="hint">left for play</span>
              </>
            ))}
        </p>
        <Submit form={formId} aria-busy={isPending} disabled={isNameless || (!isGm && faults.length > 0)}>
          {isNameless ? 'Needs a name' : 'Bring into play'}
        </Submit>
      </div>
    </DialogFooter>
  );

  return (
    <Dialog title={old ? 'Mend your character' : 'Build a character'} width="medium" footer={footer}>
      <LongForm key={restarts} id={formId} onSubmit={finish}>
        <TextField label="Name" path="name" value={draft.name} onChange={(name) => change({ name })} />
        <PeopleChoice {...steps} />
        {isGm && (
          <div className="grid grid-cols-2 items-start gap-3">
            {usesPoints(ruleset) && (
              <NumberField
                label="Purse"
                path="points"
                min={0}
                max={limits.purse}
                value={points}
                onChange={(points) => change({ points })}
              />
            )}
            <Select
              label="Played by"
              path="seat"
              options={[{ value: undefined, name: `The ${ruleset.words.referee}` }, ...optionsOf(players)]}
              value={seat}
              onChange={(seat) => change({ seat })}
            />
          </div>
        )}
        <Section title="Attributes">
          <AttributeSteps {...steps} />
        </Section>
        <FreeSlots {...steps} />
        <Section title="Skills">
          <SkillSteps {...steps} />
        </Section>
        <TextArea label="Description" path="description" value={draft.words} onChange={(words) => change({ words })} />
      </LongForm>
      {old && <SavedNote id={old.id} label="Private notes" hint="These, the gear and the portrait stay with it." />}
      {!isGm && warnings.map((warning) => <Warning key={warning}>{warning}</Warning>)}
      <ConfirmButton
        look="quiet"
        question="Start again?"
        consequence={
          old ? 'You build someone new, and this one waits as it was sent back.' : 'This draft is thrown away.'
        }
        yes={old ? 'Build someone new' : 'Throw it away'}
        onConfirm={() => {
          setDraft(undefined);
          onRestart();
        }}
      >
        Start again
      </ConfirmButton>
    </Dialog>
  );
}
