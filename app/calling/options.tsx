import { secrecyWords } from '@/checks/words';
import { Choice } from '@/ui/chips';
import { NumberField, Select } from '@/ui/fields';
import { goalWords, type Goal, type Id, type Secrecy } from '@plotpoint/protocol';
import { limits, type Stat } from '@plotpoint/rules';
import { calledBy, insteadFor, isForGroup, type Draft } from './draft';
import { StatSelect } from './stat-picker';
import { useCast } from './use-draft';

export const secrecies = Object.entries(secrecyWords).map(([value, { name }]) => ({ value: value as Secrecy, name }));
const goals = [
  { value: undefined, name: 'each for themselves' },
  ...Object.entries(goalWords).map(([value, name]) => ({ value: value as Goal, name })),
];

/** The parts of a call that most calls do without. */
export function CallOptions({ draft, change }: { draft: Draft; change: (changes: Draft) => void }) {
  const cast = useCast();
  const called = calledBy(cast, draft);
  const { secrecy = 'open', instead = [] } = draft;
  const setInstead = (character: Id, stat: Stat | undefined) =>
    change({
      instead: [...instead.filter((other) => other.character !== character), ...(stat ? [{ character, stat }] : [])],
    });
  return (
    <>
      <div>
        <Choice
          label="Secrecy"
          path="secrecy"
          options={secrecies}
          value={secrecy}
          onChange={(secrecy) => change({ secrecy })}
        />
        <p className="hint mt-1">{secrecyWords[secrecy].means}</p>
      </div>
      <div className="grid grid-cols-2 gap-3">
        <NumberField
          label="Bonus or penalty"
          path="bonus"
          min={-limits.score}
          max={limits.score}
          value={draft.bonus}
          onChange={(bonus) => change({ bonus })}
        />
        {isForGroup(cast, draft) && (
          <Select
            label="As a group"
            path="goal"
            options={goals}
            value={draft.goal}
            onChange={(goal) => change({ goal })}
          />
        )}
        {called.length > 1 &&
          called.map((character) => (
            <StatSelect
              key={character.id}
              label={`Stat for ${character.name}`}
              none="The same"
              ruleset={cast.ruleset}
              characters={[character]}
              value={insteadFor(draft, character)}
              onChange={(stat) => setInstead(character.id, stat)}
            />
          ))}
      </div>
    </>
  );
}
