import { NumberField, TextField } from '@/ui/fields';

export interface TypedItem {
  name: string;
  quantity: number | undefined;
  note: string;
}

export const BLANK_ITEM: TypedItem = { name: '', quantity: 1, note: '' };

export const itemFrom = ({ name, quantity, note }: TypedItem) => ({ name, quantity, note: note.trim() || undefined });

interface Props {
  item: TypedItem;
  /** Where the item stands in its command, as in `items.0.`. */
  within?: string;
  onChange: (changes: Partial<TypedItem>) => void;
}

export const ItemFields = ({ item, within = '', onChange }: Props) => (
  <>
    <div className="row items-start">
      <TextField
        data-first
        label="Item"
        path={`${within}name`}
        placeholder="Silver coin"
        className="grow"
        required
        value={item.name}
        onChange={(name) => onChange({ name })}
      />
      <NumberField
        label="How many"
        path={`${within}quantity`}
        className="w-28 shrink-0"
        required
        min={1}
        value={item.quantity}
        onChange={(quantity) => onChange({ quantity })}
      />
    </div>
    <TextField
      label="Note"
      path={`${within}note`}
      hint="Whoever sees the item can read this."
      value={item.note}
      onChange={(note) => onChange({ note })}
    />
  </>
);
