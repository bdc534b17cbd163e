import { ActButton } from '@/table/actions';
import { useCharacter, useRuleset } from '@/table/table';
import { Button } from '@/ui/button';
import { Dialog, useClose } from '@/ui/dialog';
import { optionsOf, Select, TextField } from '@/ui/fields';
import { useOverlays } from '@/ui/overlays';
import type { Id } from '@plotpoint/protocol';
import { attributeCalled, freeSlotFor, scoreText, skillNamed, splitGroupName } from '@plotpoint/rules';
import { useState } from 'react';
import { AdvanceForm } from './advance';
import StatDialog from './stat-dialog';

export default function NewSkillDialog({ id }: { id: Id }) {
  const ruleset = useRuleset();
  const character = useCharacter(id);
  const close = useClose();
  const { open } = useOverlays();
  const [typed, setTyped] = useState('');
  const [picked, pick] = useState<string>();
  if (!character) return null;

  const { categories } = ruleset;
  const name = typed.trim();
  const category = categories.find(({ id }) => id === picked) ?? categories[0];
  const group = category?.groups[0]?.name;
  const attribute = skillNamed(character.sheet, name) ? undefined : attributeCalled(ruleset, name);
  const free = splitGroupName(ruleset, name)?.own ? freeSlotFor(ruleset, character.sheet, name) : undefined;
  return (
    <Dialog title="Learn a new skill">
      {categories.length > 1 && (
        <Select label="Category" options={optionsOf(categories)} value={category?.id} onChange={pick} />
      )}
      <TextField
        data-first
        label="Skill"
        hint={group && `For one of a group, write “${group}: …”.`}
        value={typed}
        onChange={setTyped}
      />
      {free && (
        <div className="stack gap-2 rounded-lg bg-glow p-3">
          <p className="text-sm">
            This sheet has an unnamed slot for it, at {scoreText(ruleset, free.level)}. If the character has known it
            all along, naming that slot is free.
          </p>
          <ActButton order={{ type: 'nameSkill', character: id, slot: free.slot, name }} onDone={close}>
            Name the slot instead
          </ActButton>
        </div>
      )}
      {name !== '' && <AdvanceForm character={character} stat={{ skill: name }} category={category?.id} />}
      {attribute && (
        <Button
          onClick={() => {
            close();
            open(<StatDialog id={id} stat={{ attribute: attribute.id }} />);
          }}
        >
          Go to <bdi>{attribute.name}</bdi>
        </Button>
      )}
    </Dialog>
  );
}
