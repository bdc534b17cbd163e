import { Select, Toggle } from '@/ui/fields';
import { Count, NumberList, Pairs, WordList, Words, type PartProps } from './form-parts';

export function NamesForm({ rules, change }: PartProps) {
  const { words } = rules;
  return (
    <>
      <Words at="name" label="Name of the game" value={rules.name} onChange={(name) => change({ name })} />
      <Words
        at="words.referee"
        label="The referee is called"
        value={words.referee}
        onChange={(referee) => change({ words: { ...words, referee } })}
      />
      <Pairs>
        <Words
          at="words.point"
          label="One point is a"
          value={words.point}
          onChange={(point) => change({ words: { ...words, point } })}
        />
        <Words
          at="words.points"
          label="Several are"
          value={words.points}
          onChange={(points) => change({ words: { ...words, points } })}
        />
      </Pairs>
      <WordList
        at="ratingNames"
        label="Names of levels"
        hint="From level 0, with commas between."
        value={rules.ratingNames}
        onChange={(ratingNames) => change({ ratingNames })}
      />
      <Toggle
        label="Write scores with a sign, as +2"
        value={rules.signedScores}
        onChange={(signedScores) => change({ signedScores })}
      />
    </>
  );
}

const charts = [
  { value: 'total' as const, name: 'Totals: the price of reaching each score' },
  { value: 'step' as const, name: 'Steps: the price of each step, added up' },
];

export function PointsForm({ rules, change }: PartProps) {
  const { prices, newScores } = rules;
  const flatPrices = {
    attributeChart: 'step' as const,
    attributeRaises: [2, 2, 2],
    attributeRefunds: [2],
    skillSteps: [1, 1, 1, 1, 1],
  };
  return (
    <>
      <Pairs>
        <Count
          at="startingPoints"
          label="Starting points"
          value={rules.startingPoints}
          onChange={(startingPoints) => change({ startingPoints })}
        />
        <Count
          at="growthPrice"
          label="Price of a level in play"
          value={rules.growthPrice}
          onChange={(growthPrice) => change({ growthPrice })}
        />
      </Pairs>
      <Toggle
        label="Building a character costs points"
        value={prices !== null}
        onChange={(on) => change({ prices: on ? flatPrices : null })}
      />
      {prices && (
        <>
          <Select
            label="The attribute chart gives"
            options={charts}
            value={prices.attributeChart}
            onChange={(attributeChart) => change({ prices: { ...prices, attributeChart } })}
          />
          <Pairs>
            <NumberList
              at="prices.attributeRaises"
              label="Attribute prices"
              hint="At +1, +2, +3…"
              value={prices.attributeRaises}
              onChange={(attributeRaises) => change({ prices: { ...prices, attributeRaises } })}
            />
            <NumberList
              at="prices.attributeRefunds"
              label="Attribute refunds"
              hint="At −1, −2, −3…"
              value={prices.attributeRefunds}
              onChange={(attributeRefunds) => change({ prices: { ...prices, attributeRefunds } })}
            />
          </Pairs>
          <NumberList
            at="prices.skillSteps"
            label="Skill prices"
            hint="For each step, up to level 1, 2, 3…"
            value={prices.skillSteps}
            onChange={(skillSteps) => change({ prices: { ...prices, skillSteps } })}
          />
        </>
      )}
      <Toggle
        label="Limit a new character’s scores"
        value={newScores !== null}
        onChange={(on) => change({ newScores: on ? { usualFrom: 1, usualTo: 3, highest: 6 } : null })}
      />
      {newScores && (
        <div className="grid grid-cols-3 gap-3">
          <Count
            at="newScores.usualFrom"
            label="Usually from"
            value={newScores.usualFrom}
            onChange={(usualFrom) => change({ newScores: { ...newScores, usualFrom } })}
          />
          <Count
            at="newScores.usualTo"
            label="Usually to"
            value={newScores.usualTo}
            onChange={(usualTo) => change({ newScores: { ...newScores, usualTo } })}
          />
          <Count
            at="newScores.highest"
            label="At most"
            value={newScores.highest}
            onChange={(highest) => change({ newScores: { ...newScores, highest } })}
          />
        </div>
      )}
    </>
  );
}
