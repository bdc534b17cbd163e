import { ClockFields, NEW_CLOCK } from '@/fight/clock-dialog';
import { isSeenByAll, receiversIn } from '@/items/holders';
import { BLANK_ITEM, ItemFields, itemFrom } from '@/items/item-fields';
import { ItemWords } from '@/items/items';
import { ActButton, ActForm } from '@/table/actions';
import { SeenBy } from '@/table/seen-by';
import { useSend, useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Choice } from '@/ui/chips';
import { Clash, DeletedMeanwhile } from '@/ui/clash';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog, useClose } from '@/ui/dialog';
import { useEdits, useLastSeen } from '@/ui/edits';
import { Submit } from '@/ui/form';
import { isolated } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { Badge, Part } from '@/ui/sections';
import { PARTY, type HandoutView, type Id } from '@plotpoint/protocol';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { AddButton } from './parts';

// What waits in one scene until the GM puts it on the table.

const UNSETTLED = 'Say first whose change stands.';

/** Without an `id`, it is about a new one. */
interface Place {
  scene: Id;
  id?: Id;
}

export const Loot = ({ scene }: { scene: HandoutView }) => (
  <Part title="Loot" aside={<AddButton label="Prepare an item" dialog={<LootDialog scene={scene.id} />} />}>
    <ul className="card divide-y py-0 pr-1 empty:hidden">
      {scene.items?.map((item) => (
        <li key={item.id} className="row gap-0 py-1">
          <ItemWords item={item} />
          <OpenButton
            look="quiet"
            icon={Pencil}
            label={`Adjust ${item.name}`}
            dialog={<LootDialog scene={scene.id} id={item.id} />}
          />
          {item.used ? (
            <Used>given</Used>
          ) : (
            <OpenButton label={`Give ${item.name}`} className="mr-1" dialog={<GiveLootDialog id={item.id} />}>
              Give
            </OpenButton>
          )}
        </li>
      ))}
    </ul>
  </Part>
);

const Used = ({ children }: { children: string }) => (
  <span className="mr-1 shrink-0">
    <Badge>✓ {children}</Badge>
  </span>
);

const useLoot = (id: Id | undefined) =>
  useView(({ handouts }) =>
    Object.values(handouts)
      .flatMap(({ items = [] }) => items)
      .find((item) => item.id === id),
  );

function LootDialog({ scene, id }: Place) {
  const saved = useLoot(id);
  const last = useLastSeen(saved);
  const edits = useEdits(last ? { name: last.name, quantity: last.quantity, note: last.note ?? '' } : BLANK_ITEM);
  return (
    <Dialog title={last ? 'A prepared item' : 'Prepare an item'}>
      <ActForm
        order={{ type: 'prepareScene', scene, items: [{ id, ...itemFrom(edits.values) }] }}
        unless={edits.clashes.length > 0 && UNSETTLED}
      >
        <ItemFields item={edits.values} within="items.0." onChange={edits.change} />
        <Clash edits={edits}>It is now {last && <ItemWords item={last} />}</Clash>
        {last && !saved && <DeletedMeanwhile />}
        <Audience secret>{last?.used ? 'What you gave stays as it is' : 'Private until you give it'}</Audience>
        <Foot scene={scene} saved={saved} />
      </ActForm>
    </Dialog>
  );
}

export function GiveLootDialog({ id }: { id: Id }) {
  const view = useView((view) => view);
  const loot = useLastSeen(useLoot(id));
  const [to, setTo] = useState<Id>(PARTY);
  if (!loot) return null;
  const { name, quantity, note } = loot;
  return (
    <Dialog title={name}>
      <ActForm order={{ type: 'giveItem', to, name, quantity, note, prepared: id }} intention={`give ${id}`}>
        <ItemWords item={loot} />
        <Choice label="To" path="to" options={receiversIn(view)} value={to} onChange={setTo} />
        <SeenBy shown={isSeenByAll(view, to)} />
        <Submit>Give it</Submit>
      </ActForm>
    </Dialog>
  );
}

export const PreparedClocks = ({ scene }: { scene: HandoutView }) => (
  <Part title="Clocks to start" aside={<AddButton label="Prepare a clock" dialog={<ClockDialog scene={scene.id} />} />}>
    <ul className="card divide-y py-0 pr-1 empty:hidden">
      {scene.clocks?.map(({ id, name, size, secret, used }) => (
        <li key={id} className="row gap-0 py-1">
          <span className="grow leading-tight">
            <bdi className="font-semibold">{name}</bdi>{' '}
            <span className="hint block">{clockWords({ size, secret })}</span>
          </span>
          <OpenButton
            look="quiet"
            icon={Pencil}
            label={`Adjust ${name}`}
            dialog={<ClockDialog scene={scene.id} id={id} />}
          />
          {used ? (
            <Used>started</Used>
          ) : (
            <ActButton
              label={`Start ${name}`}
              className="mr-1"
              order={{ type: 'saveClock', name, size, secret, filled: 0, prepared: id }}
            >
              Start
            </ActButton>
          )}
        </li>
      ))}
    </ul>
  </Part>
);

const clockWords = ({ size, secret }: Omit<typeof NEW_CLOCK, 'name'>) =>
  `${size} segments, ${secret ? 'secret' : 'seen by everyone'}`;

function ClockDialog({ scene, id }: Place) {
  const saved = useView(({ handouts }) => handouts[scene]?.clocks?.find((clock) => clock.id === id));
  const last = useLastSeen(saved);
  const { name, size, secret } = last ?? NEW_CLOCK;
  const edits = useEdits({ name, size, secret });
  return (
    <Dialog title={last ? 'A prepared clock' : 'Prepare a clock'}>
      <ActForm
        order={{ type: 'prepareScene', scene, clocks: [{ id, ...edits.values }] }}
        unless={edits.clashes.length > 0 && UNSETTLED}
      >
        <ClockFields clock={edits.values} within="clocks.0." onChange={edits.change} />
        <Clash edits={edits}>
          It is now “<bdi>{name}</bdi>”: {clockWords({ size, secret })}.
        </Clash>
        {last && !saved && <DeletedMeanwhile />}
        <Audience secret>
          {last?.used ? 'The clock that you started stays as it is' : 'Private until you start it'}
        </Audience>
        <Foot scene={scene} saved={saved} />
      </ActForm>
    </Dialog>
  );
}

function Foot({ scene, saved }: { scene: Id; saved?: { id: Id; name: string } }) {
  const send = useSend();
  const close = useClose();
  return (
    <div className="wrap">
      <Submit className="grow">Save</Submit>
      {saved && (
        <ConfirmButton
          look="danger"
          question={`Delete “${isolated(saved.name)}”?`}
          consequence="It is taken out of the scene, and cannot be brought back."
          yes="Delete"
          onConfirm={() => send({ type: 'prepareScene', scene, remove: [saved.id] }).then((ack) => ack && close())}
        >
          Delete
        </ConfirmButton>
      )}
    </div>
  );
}
