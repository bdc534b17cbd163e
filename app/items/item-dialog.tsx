import { ActButton, ActForm } from '@/table/actions';
import { SeenBy } from '@/table/seen-by';
import { useIsGm, useView } from '@/table/table';
import { Choice } from '@/ui/chips';
import { Clash } from '@/ui/clash';
import { Dialog, useClose } from '@/ui/dialog';
import { useEdits } from '@/ui/edits';
import { NumberField, TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Empty, Fold } from '@/ui/sections';
import { PARTY, type Id, type Item } from '@plotpoint/protocol';
import { useState } from 'react';
import { isSeenByAll, itemsOf, mayTakeFrom, receiversIn } from './holders';

interface Props {
  holder: Id;
  item: Item;
}

export default function ItemDialog({ holder, item: id }: { holder: Id; item: Id }) {
  const item = useView((view) => itemsOf(view, holder).find((each) => each.id === id));
  const mayTake = useView((view) => mayTakeFrom(view, holder));
  const owner = useView((view) => view.characters[holder]?.name);
  const [firstName = 'Item'] = useState(item?.name);
  return (
    <Dialog title={item?.name ?? firstName}>
      {item ? (
        <>
          <div>
            <p className="hint">
              {owner === undefined ? 'The stash' : <bdi>{owner}</bdi>} has {item.quantity}.
            </p>
            {item.note && <p className="typed">{item.note}</p>}
          </div>
          {mayTake && <HandOn holder={holder} item={item} />}
          {mayTake && <Rewrite holder={holder} item={item} />}
        </>
      ) : (
        <Empty>None of this is here any more.</Empty>
      )}
    </Dialog>
  );
}

function HandOn({ holder, item: { id, name, quantity: held } }: Props) {
  const view = useView((view) => view);
  const close = useClose();
  const isGm = useIsGm();
  const receivers = receiversIn(view).filter(({ value }) => value !== holder);
  const isTaking = holder === PARTY && view.characters[receivers[0]?.value ?? '']?.seat === view.you.seat;
  const [to, setTo] = useState(isTaking ? receivers[0]?.value : undefined);
  const [quantity, setQuantity] = useState<number | undefined>(1);
  const change = { type: 'changeItem', holder, item: id } as const;
  const isCounted = quantity !== undefined && Number.isInteger(quantity) && quantity > 0;
  return (
    <ActForm
      order={{ type: 'giveItem', from: holder, to: to ?? PARTY, name, quantity }}
      unless={to === undefined && 'Pick who gets it.'}
    >
      {(held > 1 || isGm || quantity !== 1) && (
        <NumberField
          label="How many"
          path="quantity"
          className="w-28"
          required
          min={1}
          value={quantity}
          onChange={setQuantity}
        />
      )}
      <Choice label="To" path="to" options={receivers} value={to} onChange={setTo} />
      <SeenBy shown={isSeenByAll(view, holder) || (to !== undefined && isSeenByAll(view, to))} />
      <div className="wrap">
        <Submit className="grow">
          {view.characters[to ?? '']?.seat === view.you.seat ? 'Take it' : 'Hand it over'}
        </Submit>
        <ActButton disabled={!isCounted} order={{ ...change, by: -(quantity ?? 0) }} onDone={close}>
          Use up {quantity}
        </ActButton>
        {isGm && (
          <ActButton disabled={!isCounted} order={{ ...change, by: quantity }} onDone={close}>
            Add {quantity}
          </ActButton>
        )}
      </div>
    </ActForm>
  );
}

function Rewrite({ holder, item: { id, name, note = '' } }: Props) {
  const edits = useEdits({ name, note });
  const { values, changes, was, change } = edits;
  return (
    <Fold title="Rename it, or write a note">
      <ActForm
        order={{ type: 'changeItem', holder, item: id, ...changes, was }}
        unless={edits.clashes.length > 0 && 'Say first whose change stands.'}
        onDone={edits.forget}
      >
        <TextField label="Name" path="name" required value={values.name} onChange={(name) => change({ name })} />
        <TextField label="Note" path="note" value={values.note} onChange={(note) => change({ note })} />
        <Clash edits={edits}>It now reads as above.</Clash>
        <Submit look="plain" disabled={Object.keys(changes).length === 0}>
          Save
        </Submit>
      </ActForm>
    </Fold>
  );
}
