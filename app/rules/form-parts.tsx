import { Button } from '@/ui/button';
import { NumberField, TextField, type Labelled } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { Fold } from '@/ui/sections';
import type { Ruleset } from '@plotpoint/rules';
import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';

/** What each part of the house rules form is given. */
export interface PartProps {
  rules: Ruleset;
  change: (changes: Partial<Ruleset>) => void;
}

export const Pairs = ({ children }: { children: ReactNode }) => (
  <div className="grid grid-cols-2 items-start gap-3">{children}</div>
);

/** A number that the rules cannot do without: left empty, it is 0. */
export const Count = ({ onChange, ...field }: Labelled & { value: number; onChange: (value: number) => void }) => (
  <NumberField {...field} onChange={(value = 0) => onChange(value)} />
);

type ListProps<Item> = Labelled & { value: Item[]; onChange: (value: Item[]) => void };

/** A short list on one line, with commas between. */
export function WordList({ value, onChange, ...field }: ListProps<string>) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...field}
      value={typed ?? value.join(', ')}
      onBlur={() => setTyped(undefined)}
      onChange={(text) => {
        setTyped(text);
        onChange(
          text
            .split(',')
            .map((word) => word.trim())
            .filter(Boolean),
        );
      }}
    />
  );
}

export const NumberList = ({ value, onChange, ...field }: ListProps<number>) => (
  <WordList
    {...field}
    value={value.map(String)}
    onChange={(words) => onChange(words.flatMap((word) => word.split(/\s+/)).map(Number))}
  />
);

/** An id for a new name. It stays when the name changes, which is how sheets follow a renaming. */
export function idFor(name: string, taken: { id: string }[]) {
  const stem =
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/\p{M}/gu, '')
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'item';
  let id = stem;
  for (let number = 2; id in Object.prototype || taken.some((other) => other.id === id); number++)
    id = `${stem}-${number}`;
  return id;
}

interface ItemsProps<Item> {
  /** Above the list, where it shares its part of the form. */
  title?: string;
  /** What one is called, such as `attribute`. */
  noun: string;
  items: Item[];
  onChange: (items: Item[]) => void;
  create: (name: string) => Item;
  /** Its fields besides the name. */
  children: (item: Item, change: (changes: Partial<Item>) => void) => ReactNode;
}

/** Named things that can be added, changed and removed. */
export function Items<Item extends { name: string }>({
  title,
  noun,
  items,
  onChange,
  create,
  children,
}: ItemsProps<Item>) {
  const [name, setName] = useState('');
  const [added, setAdded] = useState<number>();
  function add() {
    onChange([...items, create(name.trim())]);
    setAdded(items.length);
    setName('');
  }
  return (
    <div className="stack gap-1.5">
      {title && <h3 className="eyebrow pt-1">{title}</h3>}
      {items.map((item, index) => {
        const change = (changes: Partial<Item>) => onChange(items.with(index, { ...item, ...changes }));
        return (
          <div
            key={`${index} of ${items.length}`}
            role="group"
            aria-label={item.name}
            className="rounded-lg border px-2"
          >
            <Fold title={item.name || `Unnamed ${noun}`} open={index === added}>
              <div className="row items-end">
                <TextField
                  label="Name"
                  className="grow"
                  value={item.name}
                  onChange={(name) => onChange(items.with(index, { ...item, name }))}
                />
                <Button
                  look="danger"
                  icon={Trash2}
                  label={`Remove ${item.name}`}
                  onClick={() => onChange(items.toSpliced(index, 1))}
                />
              </div>
              {children(item, change)}
            </Fold>
          </div>
        );
      })}
      <Form className="row" onSubmit={add}>
        <TextField
          bare
          label={`New ${noun}`}
          placeholder={`New ${noun}`}
          className="grow"
          required
          value={name}
          onChange={setName}
        />
        <Submit look="plain" icon={Plus} label={`Add the ${noun}`} />
      </Form>
    </div>
  );
}
