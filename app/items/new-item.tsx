import { ActForm } from '@/table/actions';
import { SeenBy } from '@/table/seen-by';
import { useView } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { Submit } from '@/ui/form';
import { isolated } from '@/ui/names';
import type { Id } from '@plotpoint/protocol';
import { useState } from 'react';
import { isSeenByAll } from './holders';
import { BLANK_ITEM, ItemFields, itemFrom } from './item-fields';

export default function NewItemDialog({ to }: { to: Id }) {
  const name = useView((view) => view.characters[to]?.name);
  const isShown = useView((view) => isSeenByAll(view, to));
  const [item, setItem] = useState(BLANK_ITEM);
  return (
    <Dialog title={name === undefined ? 'Add to the stash' : `Give ${isolated(name)} an item`}>
      <ActForm order={{ type: 'giveItem', to, ...itemFrom(item) }}>
        <ItemFields item={item} onChange={(changes) => setItem({ ...item, ...changes })} />
        <SeenBy shown={isShown} />
        <Submit>Give it</Submit>
      </ActForm>
    </Dialog>
  );
}
