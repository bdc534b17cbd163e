import { useRuleset } from '@/table/table';
import { optionsOf, Select, Toggle } from '@/ui/fields';
import { hasOrdinaryFolk, type Attribute, type Ruleset } from '@plotpoint/rules';
import { Count, Items, named, NumberList, Pairs, WordList, Words, type PartProps } from './form-parts';

const attributeOptions = ({ attributes }: Ruleset) => [{ value: null, name: 'Nothing' }, ...optionsOf(attributes)];

/** Whatever named an attribute that is gone lets go of it. */
function withAttributes(
  { woundsReduce, categories, peoples, moves }: Ruleset,
  attributes: Attribute[],
): Partial<Ruleset> {
  const kept = (id: string | null) => (attributes.some((attribute) => attribute.id === id) ? id : null);
  return {
    attributes,
    woundsReduce: kept(woundsReduce),
    moves: moves.map((move) =>
      move.stat && 'attribute' in move.stat && !kept(move.stat.attribute) ? { ...move, stat: null } : move,
    ),
    categories: categories.map((category) => ({ ...category, modifiedBy: kept(category.modifiedBy) })),
    peoples: peoples.map((people) => ({
      ...people,
      bases: Object.fromEntries(Object.entries(people.bases).filter(([id]) => kept(id))),
    })),
  };
}

/** An attribute that has no floor of its own above 0 goes as low as the game does. */
function withLowestScore({ attributes }: Ruleset, lowestScore: number): Partial<Ruleset> {
  if (!(lowestScore <= 0)) return { lowestScore };
  return {
    lowestScore,
    attributes: attributes.map((each) => (each.minimum > 0 ? each : { ...each, minimum: lowestScore })),
  };
}

export function AttributesForm({ rules, change }: PartProps) {
  const inForce = useRuleset();
  const { attributes, modifier } = rules;
  const ordinary = {
    code: '',
    covers: '',
    base: attributes[0]?.base ?? 1,
    minimum: rules.lowestScore || 0,
    spendable: true,
    buyable: true,
    levelWords: [],
  };
  return (
    <>
      <Items
        at="attributes"
        noun="attribute"
        items={attributes}
        onChange={(next) => change(withAttributes(rules, next))}
        create={(name): Attribute => ({ ...named(name, attributes, inForce.attributes), ...ordinary })}
      >
        {(attribute, change) => (
          <>
            <Words
              at="covers"
              label="What it stands for"
              value={attribute.covers}
              onChange={(covers) => change({ covers })}
            />
            <div className="grid grid-cols-3 items-start gap-3 has-[[role=alert]]:max-sm:grid-cols-1">
              <Count at="base" label="Base" value={attribute.base} onChange={(base) => change({ base })} />
              <Count
                at="minimum"
                label="Lowest"
                value={attribute.minimum}
                onChange={(minimum) => change({ minimum })}
              />
              <Words at="code" label="Short form" value={attribute.code} onChange={(code) => change({ code })} />
            </div>
            <WordList
              at="levelWords"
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
      <Pairs>
        <Select
          label="Wounds come off"
          options={attributeOptions(rules)}
          value={rules.woundsReduce}
          onChange={(woundsReduce) => change({ woundsReduce })}
        />
        <Count
          at="lowestScore"
          label="Scores go down to"
          hint="0, or a number below it."
          value={rules.lowestScore}
          onChange={(score) => change(withLowestScore(rules, score))}
        />
        <Count
          at="modifier.average"
          label="No modifier at a score of"
          value={modifier.average}
          onChange={(average) => change({ modifier: { ...modifier, average } })}
        />
        <Count
          at="modifier.step"
          label="One more for each"
          value={modifier.step}
          onChange={(step) => change({ modifier: { ...modifier, step } })}
        />
      </Pairs>
    </>
  );
}

const skillsAndGroups = ({ categories }: Ruleset) => categories.flatMap(({ skills, groups }) => [...skills, ...groups]);

export function SkillsForm({ rules, change }: PartProps) {
  const { categories } = rules;
  const inForce = useRuleset();
  const newSkill = (name: string) => named(name, skillsAndGroups(rules), skillsAndGroups(inForce));
  return (
    <Items
      at="categories"
      noun="category"
      items={categories}
      onChange={(categories) => change({ categories })}
      create={(name) => ({
        ...named(name, categories, inForce.categories),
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
            at="skills"
            title="On every sheet"
            noun="skill"
            items={category.skills}
            onChange={(skills) => change({ skills })}
            create={(name) => ({ ...newSkill(name), base: 1 })}
          >
            {(skill, change) => (
              <Count at="base" label="Starting level" value={skill.base} onChange={(base) => change({ base })} />
            )}
          </Items>
          <Items
            at="groups"
            title="Slots that the player names"
            noun="group of slots"
            items={category.groups}
            onChange={(groups) => change({ groups })}
            create={(name) => ({ ...newSkill(name), bases: [0, 0, 0] })}
          >
            {(group, change) => (
              <NumberList
                at="bases"
                label="Starting level of each slot"
                value={group.bases}
                onChange={(bases) => change({ bases })}
              />
            )}
          </Items>
          <WordList
            at="suggestions"
            label="Ideas for write-ins"
            value={category.suggestions}
            onChange={(suggestions) => change({ suggestions })}
          />
        </>
      )}
    </Items>
  );
}

export function PeoplesForm({ rules, change }: PartProps) {
  const inForce = useRuleset();
  const { peoples, attributes } = rules;
  // Left to be inferred, the answer would change as peoples are added and their bases set.
  const ordinaryFolk = hasOrdinaryFolk(rules);
  return (
    <>
      <Items
        at="peoples"
        noun="people"
        items={peoples}
        onChange={(peoples) => change({ peoples, ordinaryFolk })}
        create={(name) => ({ ...named(name, peoples, inForce.peoples), bases: {} })}
      >
        {({ bases }, change) => (
          <div className="grid grid-cols-2 items-start gap-3 sm:grid-cols-4">
            {attributes.map(({ id, name, base }) => (
              <Count
                key={id}
                at={`bases.${id}`}
                label={name}
                value={id in bases ? (bases[id] ?? NaN) : base}
                onChange={(score) => change({ bases: { ...bases, [id]: score } })}
              />
            ))}
          </div>
        )}
      </Items>
      {peoples.length > 0 && (
        <Toggle
          label="Ordinary folk are a choice too"
          hint="They are of no people, and have the attributes’ own bases."
          value={ordinaryFolk}
          onChange={(ordinaryFolk) => change({ ordinaryFolk })}
        />
      )}
    </>
  );
}
