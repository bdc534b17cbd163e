import { Select, Toggle } from '@/ui/fields';
import { isPool, type GameDice, type Ruleset } from '@plotpoint/rules';
import { diceRule } from './check-rules';
import { Count, Items, named, OptionalCount, Pairs, Subpart, type PartProps } from './form-parts';
import { GradesForm } from './grades-form';
import { CheckPreview } from './preview';
import { isSold, SpendingForm } from './spending-form';

export function ChecksForm(props: PartProps) {
  return (
    <div className="stack **:scroll-mb-40">
      <DiceForm {...props} />
      <Subpart title="Difficulty">
        <DifficultyForm {...props} />
      </Subpart>
      <Subpart title="Outcomes">
        <GradesForm {...props} />
      </Subpart>
      <Subpart title="Spending">
        <SpendingForm {...props} />
      </Subpart>
      <CheckPreview rules={props.rules} />
    </div>
  );
}

/** Each way to read dice, with the dice that it is best known for. */
const kinds: Record<NonNullable<GameDice['reading']> | 'fudge', { name: string; usual: GameDice }> = {
  sum: { name: 'Added to the score', usual: { count: 2, sides: 6 } },
  fudge: { name: 'Fudge dice, added to the score', usual: { count: 4, sides: 3, fudge: true } },
  highest: { name: 'A pool: the highest die counts', usual: { count: 1, sides: 6, reading: 'highest' } },
  successes: {
    name: 'A pool: successes are counted',
    usual: { count: 1, sides: 6, reading: 'successes', successFrom: 5 },
  },
  under: { name: 'Rolled under the score', usual: { count: 1, sides: 20, reading: 'under' } },
};

/** What the new dice have no use for goes, since the form would no longer show it. */
const withDice = ({ buys, tags }: Ruleset, dice: GameDice | null): Partial<Ruleset> => ({
  dice,
  buys: buys.filter(({ what }) => isSold(what, dice)).map((buy) => (dice ? buy : { ...buy, when: 'after' })),
  tags: dice ? tags : tags.filter(({ everyFace }) => everyFace > 0),
});

/** Difficulties that were made for one kind of dice mean nothing for another. */
const NO_DIFFICULTIES = { defaultDifficulty: null, lowestDifficulty: 1, difficultyWords: [], fixedWords: false };

function DiceForm({ rules, change }: PartProps) {
  const { dice, tags } = rules;
  const changeDice = (changes: Partial<GameDice>) => dice && change({ dice: { ...dice, ...changes } });
  const isTyped = dice && Object.values(dice).every((value) => !Number.isNaN(value));
  return (
    <>
      <Toggle
        label="Checks roll dice"
        value={dice !== null}
        onChange={(on) => change(withDice(rules, on ? kinds.sum.usual : null))}
      />
      {dice && (
        <>
          <Select
            label="The dice are"
            hint={isTyped && diceRule(rules)}
            options={Object.values(kinds).map((value) => ({ value, name: value.name }))}
            value={kinds[dice.fudge ? 'fudge' : (dice.reading ?? 'sum')]}
            onChange={({ usual }) => change({ ...withDice(rules, usual), ...NO_DIFFICULTIES })}
          />
          <Pairs>
            <Count
              at="dice.count"
              label={isPool(dice) ? 'Dice for each point' : 'Number of dice'}
              value={dice.count}
              onChange={(count) => changeDice({ count })}
            />
            {!dice.fudge && (
              <Count at="dice.sides" label="Sides" value={dice.sides} onChange={(sides) => changeDice({ sides })} />
            )}
            {dice.reading === 'successes' && (
              <Count
                at="dice.successFrom"
                label="A success from"
                hint="The lowest face that counts."
                value={dice.successFrom ?? NaN}
                onChange={(successFrom) => changeDice({ successFrom })}
              />
            )}
          </Pairs>
          {!isPool(dice) && (
            <Toggle
              label="The best roll always succeeds, and the worst always fails"
              value={dice.extremes ?? false}
              onChange={(on) => changeDice({ extremes: on || undefined })}
            />
          )}
          <Items
            at="tags"
            title="Special rolls"
            noun="special roll"
            items={tags}
            onChange={(tags) => change({ tags })}
            create={(name) => ({ ...named(name, tags), everyFace: dice.fudge ? 1 : dice.sides })}
          >
            {(tag, change) => (
              <Count
                at="everyFace"
                label="When every die shows"
                value={tag.everyFace}
                onChange={(everyFace) => change({ everyFace })}
              />
            )}
          </Items>
        </>
      )}
      <Toggle
        label="A skill at level 0 always fails"
        value={rules.untrainedFails}
        onChange={(untrainedFails) => change({ untrainedFails })}
      />
    </>
  );
}

function DifficultyForm({ rules, change }: PartProps) {
  const { hasDifficulty, difficultyWords, fixedWords } = rules;
  const next = (difficultyWords.at(-1)?.need ?? (fixedWords ? 0 : 6)) + 1;
  return (
    <>
      <Toggle
        label="A check has a difficulty"
        value={hasDifficulty}
        onChange={(on) => change({ hasDifficulty: on, ...NO_DIFFICULTIES })}
      />
      {hasDifficulty && (
        <>
          <Pairs>
            <OptionalCount
              at="defaultDifficulty"
              label="Default difficulty"
              hint="Lets players try a stat at once. Empty for none."
              value={rules.defaultDifficulty ?? undefined}
              onChange={(value) => change({ defaultDifficulty: value ?? null })}
            />
            <Count
              at="lowestDifficulty"
              label="Lowest difficulty"
              value={rules.lowestDifficulty}
              onChange={(lowestDifficulty) => change({ lowestDifficulty })}
            />
          </Pairs>
          <Items
            at="difficultyWords"
            title="Difficulty words, easiest first"
            noun="difficulty word"
            items={difficultyWords}
            onChange={(difficultyWords) => change({ difficultyWords })}
            create={(name) => ({ name, need: next, upTo: next })}
          >
            {({ need, upTo }, change) => (
              <Pairs>
                <Count
                  at="need"
                  label={fixedWords ? 'Sets the difficulty' : 'Sets the score plus'}
                  value={need}
                  onChange={(need) => change({ need })}
                />
                <Count
                  at="upTo"
                  label={fixedWords ? 'Describes up to' : 'Describes up to plus'}
                  value={upTo}
                  onChange={(upTo) => change({ upTo })}
                />
              </Pairs>
            )}
          </Items>
          {difficultyWords.length > 0 && (
            <Toggle
              label="A word is the same number for everyone"
              hint="Otherwise it starts from the score of whoever tries."
              value={fixedWords}
              onChange={(fixedWords) => change({ fixedWords })}
            />
          )}
        </>
      )}
    </>
  );
}
