import { ActForm } from '@/table/actions';
import { useRuleset, useSend, useView } from '@/table/table';
import { Chip } from '@/ui/chips';
import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Warning } from '@/ui/messages';
import { Badge } from '@/ui/sections';
import { Stepper } from '@/ui/stepper';
import type { Id } from '@plotpoint/protocol';
import { currentScore, fullScore } from '@plotpoint/rules';
import { Plus } from 'lucide-react';
import { useState } from 'react';

export function Health({ id, isOwn }: { id: Id; isOwn: boolean }) {
  const ruleset = useRuleset();
  const send = useSend();
  const sheet = useView((view) => view.characters[id]?.sheet);
  const wounds = useView((view) => view.characters[id]?.wounds ?? 0);
  const conditions = useView((view) => view.characters[id]?.conditions);
  const [condition, setCondition] = useState('');
  if (!sheet || !conditions) return null;

  const change = { type: 'changeHealth', character: id } as const;
  const vital = ruleset.attributes.find((attribute) => attribute.id === ruleset.woundsReduce);
  const left = vital && currentScore(ruleset, { sheet, wounds }, vital);
  return (
    <div className="card stack gap-2">
      <div className="row">
        <p className="grow font-semibold">
          Wounds{' '}
          {vital && (
            <span className="hint block">
              {vital.name} {left} of {fullScore(sheet, vital)}
            </span>
          )}
        </p>
        {isOwn ? (
          <Stepper label="wounds" canLower={wounds > 0} canRaise onStep={(by) => void send({ ...change, wounds: by })}>
            {wounds}
          </Stepper>
        ) : (
          <span className="font-serif text-xl font-semibold">{wounds}</span>
        )}
      </div>
      {left === 0 && wounds > 0 && (
        <Warning>
          No {vital?.name} is left. The {ruleset.words.referee} says what that means.
        </Warning>
      )}
      <div className="wrap empty:hidden">
        {conditions.map((name) =>
          isOwn ? (
            <Chip key={name} aria-label={`Remove ${name}`} onClick={() => void send({ ...change, remove: [name] })}>
              {name} ×
            </Chip>
          ) : (
            <Badge key={name}>{name}</Badge>
          ),
        )}
      </div>
      {isOwn && (
        <ActForm className="row" order={{ ...change, add: [condition] }} onDone={() => setCondition('')}>
          <TextField
            bare
            label="Condition"
            placeholder="A condition, such as Dazed"
            className="grow"
            required
            value={condition}
            onChange={setCondition}
          />
          <Submit look="plain" icon={Plus} label="Add the condition" />
        </ActForm>
      )}
    </div>
  );
}
