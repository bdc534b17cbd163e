import { useRuleset } from '@/table/table';
import { optionsOf, Select, Toggle } from '@/ui/fields';
import { gradesOf, type Move, type Track } from '@plotpoint/rules';
import { Count, Items, named, OptionalCount, Pairs, Picked, Words, type PartProps } from './form-parts';

export function TracksForm({ rules, change }: PartProps) {
  const inForce = useRuleset();
  const { tracks, woundsTrack } = rules;
  return (
    <>
      <Items
        at="tracks"
        noun="track"
        items={tracks}
        onChange={(tracks) => change({ tracks, woundsTrack: tracks.find(({ id }) => id === woundsTrack)?.id ?? null })}
        create={(name): Track => ({ ...named(name, tracks, inForce.tracks), max: 5, countsDown: false })}
      >
        {({ max, countsDown }, change) => (
          <>
            <Count at="max" label="Maximum" value={max} onChange={(max) => change({ max })} />
            <Toggle
              label="It starts full and counts down"
              hint="As hit points do."
              value={countsDown}
              onChange={(countsDown) => change({ countsDown })}
            />
          </>
        )}
      </Items>
      <Pairs>
        {tracks.length > 0 && (
          <Select
            label="Wounds first use up"
            options={[{ value: null, name: 'Nothing' }, ...optionsOf(tracks)]}
            value={woundsTrack}
            onChange={(woundsTrack) => change({ woundsTrack })}
          />
        )}
        <OptionalCount
          at="woundLimit"
          label="Down after this many wounds"
          hint="Empty for no limit."
          value={rules.woundLimit}
          onChange={(woundLimit) => change({ woundLimit })}
        />
      </Pairs>
    </>
  );
}

/** No attribute's id has a space in it. */
const A_SKILL = 'a skill';

export function MovesForm({ rules, change }: PartProps) {
  const { moves, attributes } = rules;
  const stats = [
    { value: null, name: 'The player picks' },
    ...optionsOf(attributes),
    { value: A_SKILL, name: 'A skill…' },
  ];
  return (
    <Items
      at="moves"
      noun="move"
      items={moves}
      onChange={(moves) => change({ moves })}
      create={(name): Move => ({ ...named(name, moves), trigger: '', stat: null, results: [] })}
    >
      {({ trigger, stat, results }, change) => (
        <>
          <Words at="trigger" label="When it is made" value={trigger} onChange={(trigger) => change({ trigger })} />
          <Pairs>
            <Picked
              at="stat"
              label="Its stat"
              options={stats}
              value={stat && ('skill' in stat ? A_SKILL : stat.attribute)}
              onChange={(id) =>
                change({ stat: id === null ? null : id === A_SKILL ? { skill: '' } : { attribute: id } })
              }
            />
            {stat && 'skill' in stat && (
              <Words
                at="stat.skill"
                label="Which skill"
                value={stat.skill}
                onChange={(skill) => change({ stat: { skill } })}
              />
            )}
          </Pairs>
          {gradesOf(rules).map(({ id, name }) => {
            const index = results.findIndex((result) => result.id === id);
            return (
              <Words
                key={id}
                at={`results.${index}.text`}
                label={`Text for ${name}`}
                value={results[index]?.text ?? ''}
                onChange={(text) =>
                  change({ results: results.toSpliced(index < 0 ? results.length : index, 1, { id, text }) })
                }
              />
            );
          })}
        </>
      )}
    </Items>
  );
}
