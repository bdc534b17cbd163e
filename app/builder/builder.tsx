import { useSeatStored } from '@/table/seat-storage';
import { useIsGm, useRuleset, useSend, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Choice } from '@/ui/chips';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog, DialogFooter, useClose } from '@/ui/dialog';
import { NumberField, optionsOf, Select, TextArea, TextField } from '@/ui/fields';
import { Problem, Warning } from '@/ui/messages';
import { useOverlays } from '@/ui/overlays';
import { Section } from '@/ui/sections';
import { Token } from '@/ui/token';
import { playersOf, type Character, type Id, type Order } from '@plotpoint/protocol';
import { appraise, blankSheet, buildOf, refit, usesPoints, type Ruleset, type Sheet } from '@plotpoint/rules';
import { useState } from 'react';
import { AttributeSteps } from './attribute-steps';
import { withPeople } from './edits';
import { FreeSlots, SkillSteps } from './skill-steps';

interface Draft {
  name: string;
  /** The description of a new character, or the reason for an edit. */
  words: string;
  sheet?: Sheet;
  /** The rules that the sheet was laid out for. */
  ruleset?: Ruleset;
  points?: number;
  seat?: Id;
}

/** A player's build is priced, and the GM's is free. A new character's draft survives a reload. */
export default function Builder({ editing }: { editing?: Character }) {
  const ruleset = useRuleset();
  const isGm = useIsGm();
  const send = useSend();
  const close = useClose();
  const { closeAll } = useOverlays();
  const seats = useView((view) => view.seats);
  const stored = useSeatStored<Draft>('localStorage', 'build');
  const unstored = useState<Draft>();
  const [draft = { name: '', words: '' }, setDraft] = editing ? unstored : stored;
  const [restarts, setRestarts] = useState(0);

  const begun = draft.sheet ?? editing?.sheet ?? blankSheet(ruleset);
  const sheet =
    draft.ruleset && JSON.stringify(draft.ruleset) !== JSON.stringify(ruleset)
      ? refit(draft.ruleset, ruleset, begun)
      : begun;
  const change = (changes: Partial<Draft>) => setDraft({ ...draft, ...changes });
  const steps = { ruleset, sheet, isPriced: !isGm, onChange: (sheet: Sheet) => change({ sheet, ruleset }) };
  const { purse, cost, faults, warnings } = appraise(ruleset, sheet);
  const points = draft.points ?? editing?.points ?? Math.max(0, purse);

  const build = buildOf(ruleset, sheet);
  const order: Order = editing
    ? {
        type: 'editCharacter',
        character: editing.id,
        build: draft.sheet && build,
        points: draft.points,
        reason: draft.words.trim() || undefined,
      }
    : {
        type: 'createCharacter',
        name: draft.name,
        description: draft.words,
        ...build,
        ...(isGm && { points, seat: draft.seat }),
      };
  async function finish() {
    if (!(await send(order))) return;
    (editing ? close : closeAll)();
    setDraft(undefined);
  }

  const isNameless = !editing && draft.name.trim() === '';
  const footer = (
    <DialogFooter>
      {!isGm && faults[0] && <Problem>{faults[0]}</Problem>}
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
        <Button look="primary" disabled={isNameless || (!isGm && faults.length > 0)} onClick={finish}>
          {editing ? 'Save changes' : isNameless ? 'Needs a name' : 'Bring into play'}
        </Button>
      </div>
    </DialogFooter>
  );

  return (
    <Dialog title={editing ? `Edit ${editing.name}` : 'Build a character'} width="medium" footer={footer}>
      {!editing && <TextField label="Name" value={draft.name} onChange={(name) => change({ name })} />}
      {ruleset.peoples.length > 1 && (
        <Choice
          label="People"
          options={optionsOf(ruleset.peoples)}
          value={sheet.people}
          onChange={(people) => steps.onChange(withPeople(ruleset, sheet, people))}
        />
      )}
      {isGm && (
        <div className="grid grid-cols-2 gap-3 empty:hidden">
          {usesPoints(ruleset) && (
            <NumberField label="Purse" min={0} value={points} onChange={(points) => change({ points })} />
          )}
          {!editing && (
            <Select
              label="Played by"
              options={[{ value: undefined, name: `The ${ruleset.words.referee}` }, ...optionsOf(playersOf(seats))]}
              value={draft.seat}
              onChange={(seat) => change({ seat })}
            />
          )}
        </div>
      )}
      <Section title="Attributes">
        <AttributeSteps {...steps} />
      </Section>
      <div key={restarts} className="stack gap-4">
        {!editing && <FreeSlots {...steps} />}
        <Section title="Skills">
          <SkillSteps {...steps} />
        </Section>
      </div>
      {editing ? (
        <TextField label="Why the change? (optional)" value={draft.words} onChange={(words) => change({ words })} />
      ) : (
        <TextArea label="Description" value={draft.words} onChange={(words) => change({ words })} />
      )}
      {!isGm && warnings.map((warning) => <Warning key={warning}>{warning}</Warning>)}
      {!editing && (
        <ConfirmButton
          look="quiet"
          question="Start again?"
          consequence="This draft is thrown away."
          yes="Throw it away"
          onConfirm={() => {
            setDraft(undefined);
            setRestarts(restarts + 1);
          }}
        >
          Start again
        </ConfirmButton>
      )}
    </Dialog>
  );
}
