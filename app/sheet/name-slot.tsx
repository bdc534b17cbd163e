import { ActForm } from '@/table/actions';
import { useRuleset } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import type { Id } from '@plotpoint/protocol';
import { slotOf, splitGroupName, type Skill } from '@plotpoint/rules';
import { useState } from 'react';

interface Props {
  id: Id;
  skill: Skill;
}

/** Names a slot, or corrects the name of a slot or a write-in. */
export function SkillNameForm({ id, skill }: Props) {
  const ruleset = useRuleset();
  const group = slotOf(ruleset, skill)?.group;
  const [was] = useState(skill.name);
  const [name, setName] = useState(group ? (splitGroupName(ruleset, was)?.own ?? '') : was);
  return (
    <ActForm order={{ type: 'nameSkill', character: id, slot: skill.slot, name, was }}>
      <TextField
        data-first={was === '' || undefined}
        label={group ? `${group}:` : 'Its name'}
        path="name"
        hint={`${was ? 'Correcting' : 'Naming'} it costs nothing, and its level stays. Everyone who sees the sheet is told.`}
        required
        value={name}
        onChange={setName}
      />
      <Submit look={was ? 'plain' : 'primary'}>{was ? 'Rename it' : 'Name it'}</Submit>
    </ActForm>
  );
}

export default function NameSlotDialog(props: Props) {
  return (
    <Dialog title="Name this slot">
      <SkillNameForm {...props} />
    </Dialog>
  );
}
