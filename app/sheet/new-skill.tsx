import { useCharacter, useRuleset } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { optionsOf, Select, TextField } from '@/ui/fields';
import type { Id } from '@plotpoint/protocol';
import { useState } from 'react';
import { AdvanceForm } from './advance';

export default function NewSkillDialog({ id }: { id: Id }) {
  const { categories } = useRuleset();
  const character = useCharacter(id);
  const [name, setName] = useState('');
  const [category, setCategory] = useState(categories[0]?.id);
  const group = categories.find(({ id }) => id === category)?.groups[0]?.name;
  return (
    <Dialog title="Learn a new skill">
      {categories.length > 1 && (
        <Select label="Category" options={optionsOf(categories)} value={category} onChange={setCategory} />
      )}
      <TextField
        data-first
        label="Skill"
        hint={group && `For one of a group, write “${group}: …”.`}
        value={name}
        onChange={setName}
      />
      {character && name.trim() !== '' && (
        <AdvanceForm character={character} stat={{ skill: name.trim() }} category={category} />
      )}
    </Dialog>
  );
}
