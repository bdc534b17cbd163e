import { ActForm } from '@/table/actions';
import { useRuleset, useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Badge } from '@/ui/sections';
import type { Id, Order } from '@plotpoint/protocol';
import { pointsText, scoreText, statLabel, type Ruleset } from '@plotpoint/rules';
import { useState } from 'react';
import { fieldsOf, readExtras, type Extras } from './extras-line';

export const orderFor = (ruleset: Ruleset, extras: Extras, scene: Id | undefined): Order => ({
  type: 'createCharacter',
  ...fieldsOf(ruleset, extras),
  scene,
});

export const intentionOf = ({ name }: Extras) => `extra ${name}`;

/** What a line would make, where they would go, and what players would know of them. */
export function ExtrasPreview({ extras, scene }: { extras: Extras; scene?: Id }) {
  const ruleset = useRuleset();
  const title = useView((view) => view.handouts[scene ?? '']?.title);
  const { name, count, scores, points, alias = 'A stranger' } = extras;
  return (
    <>
      <div role="group" aria-label="What it would make" className="card stack gap-1">
        <p className="font-serif text-lg font-semibold">
          {count > 1 && `${count} × `}
          <bdi>{name}</bdi>
        </p>
        <ul className="wrap gap-x-4 empty:hidden">
          {scores.map(({ stat, level, isNew }, index) => (
            <li key={index}>
              <bdi>{statLabel(ruleset, stat)}</bdi> <strong>{scoreText(ruleset, level)}</strong>{' '}
              {isNew && <Badge>a new skill</Badge>}
            </li>
          ))}
          {points !== undefined && <li>{pointsText(ruleset, points)}</li>}
        </ul>
        <p className="hint">
          {scores.length > 0 ? 'Otherwise an ordinary person' : 'An ordinary person'}
          {title !== undefined && (
            <>
              , in the cast of “<bdi>{title}</bdi>”
            </>
          )}
          .
        </p>
      </div>
      <Audience secret>
        Secret. In a contest or a fight, players see “<bdi>{alias}</bdi>”
      </Audience>
    </>
  );
}

const NOTHING: Extras = { name: '', count: 1, scores: [] };

/** With a scene, they join its cast. */
export function ExtraDialog({ scene }: { scene?: Id }) {
  const view = useView((view) => view);
  const { ruleset } = view;
  const [line, setLine] = useState('');
  const read = readExtras(view, line);
  const extras = 'extras' in read ? read.extras : undefined;
  const mistake = 'mistake' in read && read.mistake;
  const { code, name = '' } = ruleset.attributes[0] ?? {};
  const example = `Guard x3 ${(code || name).toLowerCase()} ${ruleset.dice ? 2 : 4} brawl 3 as a guard`;
  return (
    <Dialog title="Quick extras">
      <ActForm order={orderFor(ruleset, extras ?? NOTHING, scene)} intention={intentionOf(extras ?? NOTHING)}>
        <TextField
          data-first
          label="Who they are"
          placeholder={example}
          hint="A name, how many, each stat with its score, and after “as” what players call them."
          autoCapitalize="off"
          enterKeyHint="done"
          value={line}
          onChange={setLine}
        />
        {extras && <ExtrasPreview extras={extras} scene={scene} />}
        <p role="status" className="font-semibold empty:absolute">
          {line.trim() !== '' && mistake}
        </p>
        <Submit disabled={!extras}>Add to {scene === undefined ? 'your characters' : 'the cast'}</Submit>
      </ActForm>
    </Dialog>
  );
}
