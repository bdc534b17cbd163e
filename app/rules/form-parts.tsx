import { Button } from '@/ui/button';
import { NumberField, Select, TextField, type Labelled, type Option } from '@/ui/fields';
import { Form, plainWords, Submit } from '@/ui/form';
import { liveFault } from '@/ui/live-fault';
import { Problem } from '@/ui/messages';
import { Fold } from '@/ui/sections';
import { sameName, type Refusal, type Ruleset } from '@plotpoint/rules';
import { idFor } from '@plotpoint/rules/changes';
import { Plus, Trash2 } from 'lucide-react';
import { createContext, use, useState, type ReactNode } from 'react';

/** What each part of the house rules form is given. */
export interface PartProps {
  rules: Ruleset;
  change: (changes: Partial<Ruleset>) => void;
}

export const Pairs = ({ children }: { children: ReactNode }) => (
  <div className="grid grid-cols-2 items-start gap-3">{children}</div>
);

export const Subpart = ({ title, children }: { title: string; children: ReactNode }) => (
  <section aria-label={title} className="stack border-t pt-2">
    <h3 className="text-lg">{title}</h3>
    {children}
  </section>
);

/** The first thing that is wrong with the rules as they stand in the form. */
export const RuleFault = createContext<Refusal | undefined>(undefined);

/** The path of the item that a field is in, with a dot at its end. */
const Within = createContext('');

/** Where a field's value is in the rules, from the item that it is in. */
type Placed = Labelled & { at: string };

/** A fault in a list of words or numbers is that of the field that holds the list. */
function useFault(at: string, isList = false) {
  const fault = use(RuleFault);
  const path = use(Within) + at;
  const isHere = fault?.path?.join('.') === path || (isList && fault?.path?.slice(0, -1).join('.') === path);
  if (!fault || !isHere) return undefined;
  const entry = isList && fault.path?.at(-1);
  return typeof entry === 'number'
    ? plainWords(fault).replace(/^This/, `Number ${entry + 1} in this list`)
    : plainWords(fault);
}

/** Opens the folds around the field that says a fault, if one does. */
export function showFault(form: HTMLElement | null) {
  const note = form?.querySelector('[aria-invalid]') ?? form?.querySelector('[role=alert]');
  if (!note) return false;
  for (let fold = note.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  note.scrollIntoView({ block: 'center' });
  if (note instanceof HTMLInputElement) note.focus();
  return true;
}

type FieldProps<Value> = Placed & { value: Value; onChange: (value: Value) => void };

export const Words = ({ at, hint, ...field }: FieldProps<string>) => (
  <TextField {...field} {...liveFault(useFault(at), hint)} />
);

export function Picked<Value>({ at, hint, ...field }: FieldProps<Value> & { options: Option<Value>[] }) {
  return <Select {...field} hint={liveFault(useFault(at), hint).hint} />;
}

/** A fault of a list as a whole. */
export function ListFault({ at }: { at: string }) {
  const fault = useFault(at);
  return fault && <Problem>{fault}</Problem>;
}

export const OptionalCount = ({ at, hint, ...field }: FieldProps<number | undefined>) => (
  <NumberField {...field} {...liveFault(useFault(at), hint)} />
);

/** A number that the rules cannot do without: left empty, it is a fault. */
export const Count = ({ value, onChange, ...field }: FieldProps<number>) => (
  <OptionalCount
    {...field}
    value={Number.isFinite(value) ? value : undefined}
    onChange={(next = NaN) => onChange(next)}
  />
);

/** A short list on one line, with commas between. */
export function WordList({ at, hint, value, onChange, ...field }: FieldProps<string[]>) {
  const [typed, setTyped] = useState<string>();
  const fault = useFault(at, true);
  return (
    <TextField
      {...field}
      {...liveFault(fault, hint)}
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

export const NumberList = ({ value, onChange, ...field }: FieldProps<number[]>) => (
  <WordList
    {...field}
    value={value.map((number) => (Number.isFinite(number) ? String(number) : '?'))}
    onChange={(words) => onChange(words.flatMap((word) => word.split(/\s+/)).map(Number))}
  />
);

interface Named {
  id: string;
  name: string;
}

/** Something that has just been removed in the draft keeps its id from anything of another name. */
export const named = (name: string, inDraft: Named[], inForce: Named[] = []): Named => ({
  id: idFor(name, [...inDraft, ...inForce.filter((other) => !sameName(other.name, name))]),
  name,
});

interface ItemsProps<Item> {
  /** Above the list, where it shares its part of the form. */
  title?: string;
  at: string;
  /** What one is called, such as `attribute`. */
  noun: string;
  items: Item[];
  onChange: (items: Item[]) => void;
  create: (name: string) => Item;
  /** Beside its name, while it is folded too. */
  asideOf?: (item: Item, index: number) => string;
  /** Its fields besides the name. */
  children: (item: Item, change: (changes: Partial<Item>) => void) => ReactNode;
}

/** Named things that can be added, changed and removed. */
export function Items<Item extends { id?: string; name: string }>({
  title,
  at,
  noun,
  items,
  onChange,
  create,
  asideOf,
  children,
}: ItemsProps<Item>) {
  const [name, setName] = useState('');
  const [added, setAdded] = useState<string>();
  const path = use(Within) + at;
  function add() {
    const item = create(name.trim());
    onChange([...items, item]);
    setAdded(item.id ?? String(items.length));
    setName('');
  }
  return (
    <div className="stack gap-1.5">
      {title && <h3 className="eyebrow pt-1">{title}</h3>}
      {items.map((item, index) => {
        const change = (changes: Partial<Item>) => onChange(items.with(index, { ...item, ...changes }));
        return (
          <div
            key={item.id ?? `${index} of ${items.length}`}
            role="group"
            aria-label={item.name}
            className="rounded-lg border px-2"
          >
            <Fold
              aside={asideOf?.(item, index)}
              title={item.name || `Unnamed ${noun}`}
              open={(item.id ?? String(index)) === added}
            >
              <Within value={`${path}.${index}.`}>
                <div className="row items-start">
                  <Words
                    at="name"
                    label="Name"
                    className="grow"
                    value={item.name}
                    onChange={(name) => onChange(items.with(index, { ...item, name }))}
                  />
                  <Button
                    look="danger"
                    icon={Trash2}
                    className="mt-6"
                    label={`Remove ${item.name}`}
                    onClick={() => onChange(items.toSpliced(index, 1))}
                  />
                </div>
                {children(item, change)}
              </Within>
            </Fold>
          </div>
        );
      })}
      <ListFault at={at} />
      <Form className="row items-start" onSubmit={add}>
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
