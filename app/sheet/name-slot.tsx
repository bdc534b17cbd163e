import { ActForm } from '@/table/actions';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import type { Id } from '@plotpoint/protocol';
import { useState } from 'react';

export default function NameSlotDialog({ id, slot, label }: { id: Id; slot: string; label: string }) {
  const [name, setName] = useState('');
  return (
    <Dialog title="Name this slot">
      <ActForm order={{ type: 'nameSkill', character: id, slot, name }}>
        <TextField
          data-first
          label={label}
          hint="Naming it costs nothing, and its level stays."
          required
          value={name}
          onChange={setName}
        />
        <Submit>Name it</Submit>
      </ActForm>
    </Dialog>
  );
}
