import { optionsOf, Select, TextField, Toggle } from '@/ui/fields';
import type { Attribute, Ruleset } from '@plotpoint/rules';
import { Count, idFor, Items, NumberList, Pairs, WordList, type PartProps } from './form-parts';

const attributeOptions = ({ attributes }: Ruleset) => [{ value: null, name: 'Nothing' }, ...optionsOf(attributes)];

/** Whatever named an attribute that is gone lets go of it. */
function withAttributes({ woundsReduce, categories, peoples }: Ruleset, attributes: Attribute[]): Partial<Ruleset> {
  const kept = (id: string | null) => (attributes.some((attribute) => attribute.id === id) ? id : null);
  return {
    attributes,
    woundsReduce: kept(woundsReduce),
    categories: categories.map((category) => ({ ...category, modifiedBy: kept(category.modifiedBy) })),
    peoples: peoples.map((people) => ({
      ...people,
      bases: Object.fromEntries(Object.entries(people.bases).filter(([id]) => kept(id))),
    })),
  };
}

export function AttributesForm({ rules, change }: PartProps) {
  const { attributes, modifier } = rules;
  const ordinary = {
    code: '',
    covers: '',
    base: attributes[0]?.base ?? 1,
    minimum: 0,
    spendable: true,
    buyable: true,
    levelWords: [],
  };
  return (
    <>
      <Items
        noun="attribute"
        items={attributes}
        onChange={(next) => change(withAttributes(rules, next))}
        create={(name): Attribute => ({ id: idFor(name, attributes), name, ...ordinary })}
      >
        {(attribute, change) => (
          <>
            <TextField label="What it stands for" value={attribute.covers} onChange={(covers) => change({ covers })} />
            <div className="grid grid-cols-3 gap-3">
              <Count label="Base" value={attribute.base} onChange={(base) => change({ base })} />
              <Count label="Lowest" value={attribute.minimum} onChange={(minimum) => change({ minimum })} />
              <TextField label="Short form" value={attribute.code} onChange={(code) => change({ code })} />
            </div>
            <WordList
              label="Words for its scores"
              hint="From 0, with commas between."
              value={attribute.levelWords}
              onChange={(levelWords) => change({ levelWords })}
            />
            <Toggle
              label="Points can be spent on it"
              value={attribute.spendable}
              onChange={(spendable) => change({ spendable })}
            />
            <Toggle
              label="It can be raised in play"
              value={attribute.buyable}
              onChange={(buyable) => change({ buyable })}
            />
          </>
        )}
      </Items>
      <Select
        label="Wounds come off"
        options={attributeOptions(rules)}
        value={rules.woundsReduce}
        onChange={(woundsReduce) => change({ woundsReduce })}
      />
      <Pairs>
        <Count
          label="No modifier at a score of"
          value={modifier.average}
          onChange={(average) => change({ modifier: { ...modifier, average } })}
        />
        <Count
          label="One more for each"
          value={modifier.step}
          onChange={(step) => change({ modifier: { ...modifier, step } })}
        />
      </Pairs>
    </>
  );
}

export function SkillsForm({ rules, change }: PartProps) {
  const { categories } = rules;
  const named = (name: string) => ({
    id: idFor(
      name,
      categories.flatMap(({ skills, groups }) => [...skills, ...groups]),
    ),
    name,
  });
  return (
    <Items
      noun="category"
      items={categories}
      onChange={(categories) => change({ categories })}
      create={(name) => ({
        id: idFor(name, categories),
        name,
        modifiedBy: null,
        skills: [],
        groups: [],
        suggestions: [],
      })}
    >
      {(category, change) => (
        <>
          <Select
            label="Modified by"
            options={attributeOptions(rules)}
            value={category.modifiedBy}
            onChange={(modifiedBy) => change({ modifiedBy })}
          />
          <Items
            title="On every sheet"
            noun="skill"
            items={category.skills}
            onChange={(skills) => change({ skills })}
            create={(name) => ({ ...named(name), base: 1 })}
          >
            {(skill, change) => (
              <Count label="Starting level" value={skill.base} onChange={(base) => change({ base })} />
            )}
          </Items>
          <Items
            title="Slots that the player names"
            noun="group of slots"
            items={category.groups}
            onChange={(groups) => change({ groups })}
            create={(name) => ({ ...named(name), bases: [0, 0, 0] })}
          >
            {(group, change) => (
              <NumberList
                label="Starting level of each slot"
                value={group.bases}
                onChange={(bases) => change({ bases })}
              />
            )}
          </Items>
          <WordList
            label="Ideas for write-ins"
            value={category.suggestions}
            onChange={(suggestions) => change({ suggestions })}
          />
        </>
      )}
    </Items>
  );
}

export function PeoplesForm({ rules: { peoples, attributes }, change }: PartProps) {
  return (
    <Items
      noun="people"
      items={peoples}
      onChange={(peoples) => change({ peoples })}
      create={(name) => ({ id: idFor(name, peoples), name, bases: {} })}
    >
      {({ bases }, change) => (
        <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
          {attributes.map(({ id, name, base }) => (
            <Count
              key={id}
              label={name}
              value={bases[id] ?? base}
              onChange={(score) => change({ bases: { ...bases, [id]: score } })}
            />
          ))}
        </div>
      )}
    </Items>
  );
}
