import { useSend, useView } from '@/table/table';
import { Dialog, useClose } from '@/ui/dialog';
import { NumberField, TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { attributeNamed, limits, statLabel, statsOf, blankSheet, type Build, type Ruleset } from '@plotpoint/rules';
import { useId, useState } from 'react';

interface Row {
  stat: string;
  level?: number;
}

const MOST_AT_ONCE = 21;

/** A name that the rules do not know becomes a write-in, in a category that no attribute modifies. */
function buildFrom(ruleset: Ruleset, rows: Row[]): Build {
  const category = (ruleset.categories.findLast(({ modifiedBy }) => modifiedBy === null) ?? ruleset.categories[0])?.id;
  const build: Required<Omit<Build, 'people'>> = { attributes: {}, skills: [] };
  for (const { stat, level = 0 } of rows.filter(({ stat }) => stat.trim() !== '')) {
    const attribute = attributeNamed(ruleset, stat);
    if (attribute) build.attributes[attribute.id] = level;
    else build.skills.push({ name: stat, category, level });
  }
  return build;
}

export function ExtraDialog() {
  const { ruleset, characters } = useView((view) => view);
  const send = useSend();
  const close = useClose();
  const listId = useId();
  const [name, setName] = useState('');
  const [rows, setRows] = useState<Row[]>([
    { stat: '', level: 3 },
    { stat: '', level: 3 },
  ]);
  const [count, setCount] = useState<number | undefined>(1);
  const stats = statsOf(ruleset, [blankSheet(ruleset), ...Object.values(characters).map(({ sheet }) => sheet)]);

  async function make() {
    const character = (await send({ type: 'createCharacter', name, ...buildFrom(ruleset, rows) }))?.created;
    if (character === undefined) return;
    if (count !== undefined && count > 1) await send({ type: 'copyCharacter', character, copies: count - 1 });
    close();
  }

  return (
    <Dialog title="A quick extra">
      <Form onSubmit={make}>
        <div className="row">
          <TextField
            data-first
            label="Name"
            placeholder="Guard"
            className="grow"
            required
            value={name}
            onChange={setName}
          />
          <NumberField
            label="How many"
            className="w-24 shrink-0"
            required
            min={1}
            max={MOST_AT_ONCE}
            value={count}
            onChange={setCount}
          />
        </div>
        {rows.map((row, index) => (
          <div key={index} className="row">
            <TextField
              label={`Stat ${index + 1}`}
              list={listId}
              className="grow"
              value={row.stat}
              onChange={(stat) => setRows(rows.with(index, { ...row, stat }))}
            />
            <NumberField
              label={`Score ${index + 1}`}
              className="w-24 shrink-0"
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
        <p className="hint">Everything else is that of an ordinary person. Players see nothing until you show it.</p>
        <Submit>Add to your characters</Submit>
      </Form>
    </Dialog>
  );
}
