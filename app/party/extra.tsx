import { WaitingNotice } from '@/table/actions';
import { SeenBy } from '@/table/seen-by';
import { useIsPending, useLink, useOrder, useView } from '@/table/table';
import { Dialog, useClose } from '@/ui/dialog';
import { NumberField, TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import {
  attributeCalled,
  attributeNamed,
  blankSheet,
  isRefused,
  limits,
  plainCategory,
  refuse,
  refusedAt,
  sheetFrom,
  statLabel,
  statsOf,
  type Build,
  type Refused,
  type Ruleset,
} from '@plotpoint/rules';
import { useId, useState } from 'react';

interface Row {
  stat: string;
  level?: number;
}

const MOST_AT_ONCE = 21;

/** A name that the rules do not know becomes a write-in, in a category that no attribute modifies. */
function buildFrom(ruleset: Ruleset, rows: Row[]): Build | Refused {
  const build: Required<Omit<Build, 'people'>> = { attributes: {}, skills: [] };
  for (const [index, { stat, level = 0 }] of rows.entries()) {
    const name = stat.trim();
    if (name === '') continue;
    const attribute = attributeCalled(ruleset, name) ?? attributeNamed(ruleset, name);
    if (attribute && attribute.id in build.attributes) {
      return refuse('invalid', `${attribute.name} is given twice.`, 'given-twice', ['stats', index]);
    }
    if (attribute) build.attributes[attribute.id] = level;
    else build.skills.push({ name, category: plainCategory(ruleset), level });
    const sheet = sheetFrom(ruleset, build);
    if (isRefused(sheet)) return refusedAt(sheet, 'stats', index);
  }
  return build;
}

export function ExtraDialog() {
  const { ruleset, characters } = useView((view) => view);
  const give = useOrder();
  const close = useClose();
  const listId = useId();
  const [name, setName] = useState('');
  const [rows, setRows] = useState<Row[]>([
    { stat: '', level: 3 },
    { stat: '', level: 3 },
  ]);
  const [count, setCount] = useState<number | undefined>(1);
  const stats = statsOf(ruleset, [blankSheet(ruleset), ...Object.values(characters).map(({ sheet }) => sheet)]);

  const intention = `extra ${name.trim()}`;
  const isPending = useIsPending(intention);
  const isOnline = useLink(({ link }) => link === 'online');

  async function make() {
    const build = buildFrom(ruleset, rows);
    if (isRefused(build)) return build;
    const ack = await give({ type: 'createCharacter', name, count, ...build }, intention);
    if (ack.ok) close();
    return ack;
  }

  return (
    <Dialog title="A quick extra">
      <Form onSubmit={make}>
        <div className="row items-start">
          <TextField
            data-first
            label="Name"
            path="name"
            placeholder="Guard"
            className="grow"
            required
            value={name}
            onChange={setName}
          />
          <NumberField
            label="How many"
            path="count"
            className="w-24 shrink-0"
            required
            min={1}
            max={MOST_AT_ONCE}
            value={count}
            onChange={setCount}
          />
        </div>
        {rows.map((row, index) => (
          <div key={index} className="row items-start">
            <TextField
              label={`Stat ${index + 1}`}
              path={`stats.${index}`}
              list={listId}
              className="grow"
              value={row.stat}
              onChange={(stat) => setRows(rows.with(index, { ...row, stat }))}
            />
            <NumberField
              label={`Score ${index + 1}`}
              className="w-24 shrink-0"
              required={row.stat.trim() !== ''}
              min={0}
              max={limits.score}
              value={row.level}
              onChange={(level) => setRows(rows.with(index, { ...row, level }))}
            />
          </div>
        ))}
        <datalist id={listId}>
          {stats.map((stat, index) => (
            <option key={index} value={statLabel(ruleset, stat)} />
          ))}
        </datalist>
        <p className="hint">Everything else is that of an ordinary person.</p>
        <SeenBy shown={false} />
        <Submit>Add to your characters</Submit>
        {isPending && !isOnline && <WaitingNotice />}
      </Form>
    </Dialog>
  );
}
