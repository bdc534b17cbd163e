import { WaitingNotice } from '@/table/actions';
import { SeenBy } from '@/table/seen-by';
import { useCharacter, useLink, useOrder, useRuleset } from '@/table/table';
import { Clash } from '@/ui/clash';
import { Dialog, DialogFooter, useClose } from '@/ui/dialog';
import { useEdits } from '@/ui/edits';
import { NumberField, TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { isolated } from '@/ui/names';
import { Empty, Section } from '@/ui/sections';
import type { Character, Id } from '@plotpoint/protocol';
import {
  limits,
  ORDINARY_FOLK,
  scoreText,
  skillLabel,
  statLabel,
  usesPoints,
  type Ruleset,
  type Sheet,
} from '@plotpoint/rules';
import { rebased, sheetChangesBetween, withSheetChanges, type SheetChange } from '@plotpoint/rules/changes';
import { useId, useRef, useState } from 'react';
import { AttributeSteps } from './attribute-steps';
import { LongForm, PeopleChoice } from './parts';
import { SkillSteps } from './skill-steps';

/** The GM's free hand on a sheet. It holds only what was changed, over the sheet as it is at every moment. */
export default function EditScores({ id }: { id: Id }) {
  const character = useCharacter(id);
  if (character) return <Editor character={character} />;
  return (
    <Dialog title="Edit scores">
      <Empty>This character is no longer at the table.</Empty>
    </Dialog>
  );
}

/** `change` is from what the sheet has now. */
function clashText(ruleset: Ruleset, change: SheetChange) {
  const sentence = (name: string, theirs: string, mine: string) =>
    `${isolated(name)} is now ${theirs}, and you made it ${mine}.`;
  const score = (level?: number) => (level === undefined ? 'off the sheet' : scoreText(ruleset, level));
  const people = (id?: string) => isolated(ruleset.peoples.find((each) => each.id === id)?.name ?? ORDINARY_FOLK);
  if (change.of === 'people') return sentence('The people', people(change.before), people(change.after));
  if (change.of === 'attribute') {
    return sentence(statLabel(ruleset, { attribute: change.id }), score(change.before), score(change.after));
  }
  const skill = change.before ?? change.after;
  return sentence(skill ? skillLabel(ruleset, skill) : '', score(change.before?.level), score(change.after?.level));
}

function Editor({ character }: { character: Character }) {
  const ruleset = useRuleset();
  const give = useOrder();
  const close = useClose();
  const formId = useId();
  const isPending = useLink(({ pending }) =>
    pending.some((each) => each.type === 'editCharacter' && each.character === character.id),
  );
  const isReworked = useRef(false);
  const isOnline = useLink(({ link }) => link === 'online');
  const [edits, setEdits] = useState<SheetChange[]>([]);
  const [reason, setReason] = useState('');
  const purse = useEdits<{ points?: number }>({ points: character.points });

  const { sheet, clashes } = withSheetChanges(ruleset, character.sheet, edits);
  const changes = sheetChangesBetween(character.sheet, sheet);
  const insisted = clashes.map((clash) => rebased(sheet, clash));
  function onChange(next: Sheet) {
    isReworked.current = true;
    setEdits([...sheetChangesBetween(character.sheet, next), ...clashes]);
  }
  const steps = { ruleset, sheet, isPriced: false, onChange };
  const question = {
    clashes: [...clashes, ...purse.clashes],
    keepMine() {
      setEdits(sheetChangesBetween(character.sheet, withSheetChanges(ruleset, sheet, insisted).sheet));
      purse.keepMine();
    },
    takeTheirs() {
      setEdits(changes);
      purse.takeTheirs();
    },
  };

  const closeUnlessReworked = () => isReworked.current || close();
  async function save() {
    const fields = { changes, points: purse.changes.points, was: purse.was, reason: reason.trim() || undefined };
    isReworked.current = false;
    const ack = await give({ type: 'editCharacter', character: character.id, ...fields });
    if (ack.ok) closeUnlessReworked();
    return ack;
  }

  const footer = (
    <DialogFooter>
      <Clash edits={question}>
        {insisted.map((change) => clashText(ruleset, change)).join(' ')}{' '}
        {purse.clashes.length > 0 && `The purse has gone from ${purse.was.points ?? 0} to ${character.points}.`}
      </Clash>
      {isPending && !isOnline && <WaitingNotice />}
      <div className="row justify-between *:self-center">
        <SeenBy shown={character.shown} />
        <Submit form={formId} aria-busy={isPending} disabled={question.clashes.length > 0}>
          Save changes
        </Submit>
      </div>
    </DialogFooter>
  );

  return (
    <Dialog title={`Edit ${isolated(character.name)}`} width="medium" footer={footer}>
      <LongForm id={formId} onSubmit={save}>
        <PeopleChoice {...steps} />
        {usesPoints(ruleset) && (
          <NumberField
            label="Purse"
            path="points"
            className="sm:w-1/2"
            required
            min={0}
            max={limits.purse}
            value={purse.values.points}
            onChange={(points) => purse.change({ points })}
          />
        )}
        <Section title="Attributes">
          <AttributeSteps {...steps} />
        </Section>
        <Section title="Skills">
          <SkillSteps {...steps} />
        </Section>
        <TextField label="Why the change? (optional)" path="reason" value={reason} onChange={setReason} />
      </LongForm>
    </Dialog>
  );
}
