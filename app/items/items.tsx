import { useIsGm, useView } from '@/table/table';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Section } from '@/ui/sections';
import { later } from '@/browser/later';
import { PARTY, type Id, type Item } from '@plotpoint/protocol';
import { Plus } from 'lucide-react';
import { itemsOf } from './holders';

export const ItemDialog = later(() => import('./item-dialog'));
const NewItemDialog = later(() => import('./new-item'));

export const ItemWords = ({ item: { name, quantity, note } }: { item: Omit<Item, 'id'> }) => (
  <span className="grow leading-tight">
    <bdi className="font-semibold">{name}</bdi>{' '}
    {quantity !== 1 && <span className="whitespace-nowrap">× {quantity}</span>}{' '}
    {note && <bdi className="hint line-clamp-2 text-left">{note}</bdi>}
  </span>
);

/** What a character carries, or the party's stash. Where there is nothing, only the GM sees it. */
export function Items({ holder, title }: { holder: Id; title: string }) {
  const isGm = useIsGm();
  const { open } = useOverlays();
  const items = useView((view) => itemsOf(view, holder));
  if (items.length === 0 && !isGm) return null;
  const label = holder === PARTY ? 'Add an item to the stash' : 'Give an item';
  return (
    <Section
      title={title}
      aside={isGm && <OpenButton look="quiet" icon={Plus} label={label} dialog={<NewItemDialog to={holder} />} />}
    >
      <ul aria-label={title} className="card divide-y p-1 empty:hidden">
        {items.map((item) => (
          <li key={item.id}>
            <button
              type="button"
              className="target row w-full rounded-lg px-2 py-1 text-left hover:bg-sunk"
              onClick={() => open(<ItemDialog holder={holder} item={item.id} />)}
            >
              <ItemWords item={item} />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export const Stash = () => <Items holder={PARTY} title="The stash" />;
