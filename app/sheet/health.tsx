import { useRuleset, useSend, useView } from '@/table/table';
import { AddForm } from '@/table/text-forms';
import { Chip } from '@/ui/chips';
import { Warning } from '@/ui/messages';
import { Badge } from '@/ui/sections';
import { Stepper } from '@/ui/stepper';
import type { Character, Id } from '@plotpoint/protocol';
import { currentScore, fullScore } from '@plotpoint/rules';

/** `2 wounds`, `Dazed` */
export const ailmentsOf = ({ wounds, conditions }: Character) =>
  wounds > 0 ? [`${wounds} ${wounds === 1 ? 'wound' : 'wounds'}`, ...conditions] : conditions;

export function Health({ id, isOwn }: { id: Id; isOwn: boolean }) {
  const ruleset = useRuleset();
  const send = useSend();
  const sheet = useView((view) => view.characters[id]?.sheet);
  const wounds = useView((view) => view.characters[id]?.wounds ?? 0);
  const conditions = useView((view) => view.characters[id]?.conditions);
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
              <bdi>{vital.name}</bdi> {left} of {fullScore(sheet, vital)}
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
          No <bdi>{vital?.name}</bdi> is left. The {ruleset.words.referee} says what that means.
        </Warning>
      )}
      <div className="wrap empty:hidden">
        {conditions.map((name) =>
          isOwn ? (
            <Chip key={name} aria-label={`Remove ${name}`} onClick={() => void send({ ...change, remove: [name] })}>
              <bdi>{name}</bdi> ×
            </Chip>
          ) : (
            <Badge key={name}>{name}</Badge>
          ),
        )}
      </div>
      {isOwn && (
        <AddForm
          label="Condition"
          thing="condition"
          path="add"
          placeholder="A condition, such as Dazed"
          orderFor={(name) => ({ ...change, add: [name] })}
        />
      )}
    </div>
  );
}
