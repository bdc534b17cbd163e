import { secrecyWords } from '@/checks/words';
import { MoveResults } from '@/sheet/move-results';
import { moveStatText } from '@/sheet/moves';
import { PrintDialog } from '@/sheet/print';
import { DownloadButton } from '@/table/actions';
import { useRuleset } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { isolated } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { Section } from '@/ui/sections';
import {
  attributeCost,
  baseOf,
  hasOrdinaryFolk,
  ORDINARY_FOLK,
  chancesOf,
  chanceText,
  difficultyText,
  isPool,
  listed,
  pointsText,
  scoreText,
  signed,
  skillCost,
  type Category,
  type Ruleset,
} from '@plotpoint/rules';
import { Printer } from 'lucide-react';
import { checkRules, contestRules, gradeRange, marginName, sentences } from './check-rules';

const Terms = ({ rows }: { rows: (readonly [string, string])[] }) => (
  <dl className="card divide-y py-1 empty:hidden">
    {rows.map(([term, meaning], index) => (
      <div key={index} className="flex flex-wrap gap-x-2 py-1.5">
        <dt className="min-w-30 font-semibold sm:w-36">
          <bdi>{term}</bdi>
        </dt>
        <dd className="grow basis-52">{meaning}</dd>
      </div>
    ))}
  </dl>
);

function skillsText(ruleset: Ruleset, { skills, groups }: Category) {
  const singles = skills.map(({ name, base }) => `${isolated(name)}\u00a0${scoreText(ruleset, base)}`);
  return sentences(
    `${listed([...singles, 'any that you write in']).replace(/^any/, 'Any')}.`,
    ...groups.map(({ name, bases }) => {
      const slots = bases.length === 1 ? '1 slot' : `${bases.length} slots`;
      const levels = bases.some(Boolean)
        ? `, starting at ${listed(bases.map((base) => scoreText(ruleset, base)))}`
        : '';
      return `${isolated(name)}: ${slots} to name${levels}.`;
    }),
  );
}

function Peoples({ ruleset }: { ruleset: Ruleset }) {
  const basesOf = (people?: string) =>
    ruleset.attributes
      .map((each) => `${isolated(each.name)}\u00a0${scoreText(ruleset, baseOf(ruleset, people, each))}`)
      .join(', ');
  const folk = hasOrdinaryFolk(ruleset) ? [{ id: undefined, name: ORDINARY_FOLK }] : [];
  return (
    <Section title="Peoples">
      <p>A new character’s attributes start at the bases of its people.</p>
      <Terms rows={[...folk, ...ruleset.peoples].map(({ id, name }) => [name, basesOf(id)])} />
    </Section>
  );
}

/** A word that starts from the score has the same odds for everyone, where the score is simply added to the dice. */
function wordMeaning(ruleset: Ruleset, need: number) {
  const { dice, fixedWords } = ruleset;
  if (fixedWords) return difficultyText(dice, need);
  const { chance } = chancesOf({ procedure: ruleset, terms: { score: 0, modifier: 0, bonus: 0 }, difficulty: need });
  return `Your score ${signed(need)}${dice && !isPool(dice) ? `: ${chanceText(chance)}` : ''}`;
}

/** Drawn from the ruleset in force, so it is true of house rules too. */
export function RulesReference() {
  const ruleset = useRuleset();
  const { attributes, categories, difficultyWords, ratingNames, modifier, growthPrice, spendingCap, words } = ruleset;
  const { hasDifficulty, grades, moves, tracks, woundLimit } = ruleset;
  // Two grades that part at 0 are only other words for success and failure.
  const isGraded = grades.slice(1).some(({ from }) => from !== 0);
  const nameOf = (id: string | null) => attributes.find((attribute) => attribute.id === id)?.name;
  return (
    <Dialog title={`The rules of ${isolated(ruleset.name)}`} width="medium">
      <Section title="Checks">
        <p>{checkRules(ruleset)}</p>
        {isGraded && <p>The grade goes by {marginName(ruleset)}.</p>}
        <Terms
          rows={(isGraded ? grades : []).map(({ name, countsAs }, index) => [
            name,
            `${gradeRange(ruleset, index)}, which counts as a ${countsAs}`,
          ])}
        />
        <Terms
          rows={hasDifficulty ? difficultyWords.map(({ name, need }) => [name, wordMeaning(ruleset, need)]) : []}
        />
      </Section>
      {moves.length > 0 && (
        <Section title="Moves">
          <p>Tap a move on your sheet to make it.</p>
          {moves.map((move) => (
            <div key={move.id} className="card stack gap-1 text-sm">
              <h3 className="text-base">
                <bdi>{move.name}</bdi> <bdi className="hint font-sans">{moveStatText(ruleset, move)}</bdi>
              </h3>
              {move.trigger && <p className="typed">{move.trigger}</p>}
              <MoveResults ruleset={ruleset} move={move} />
            </div>
          ))}
        </Section>
      )}
      {(tracks.length > 0 || woundLimit !== undefined) && (
        <Section title="Tracks and wounds">
          <Terms
            rows={tracks.map(({ id, name, max, countsDown }) => [
              name,
              sentences(
                countsDown ? `It counts down from ${max}.` : `It counts up to ${max}.`,
                id === ruleset.woundsTrack && 'Blows use it up before they are wounds.',
              ),
            ])}
          />
          {woundLimit !== undefined && (
            <p>A character is down at {woundLimit === 1 ? 'the first wound' : `${woundLimit} wounds`}.</p>
          )}
        </Section>
      )}
      <Section title="Attributes">
        <Terms
          rows={attributes.map(({ id, name, covers, base, minimum, spendable, buyable }) => [
            name,
            sentences(
              covers && `${isolated(covers)}.`,
              `Its base is ${scoreText(ruleset, base)}${minimum > 0 ? `, and nobody starts below ${scoreText(ruleset, minimum)}` : ''}.`,
              id === ruleset.woundsReduce && 'Wounds come off it.',
              spendingCap > 0 && !spendable && 'No points can be spent on it.',
              !buyable && 'It cannot be bought in play.',
            ),
          ])}
        />
      </Section>
      {ruleset.peoples.length > 0 && <Peoples ruleset={ruleset} />}
      <Section title="Skills">
        {ratingNames.length > 0 && (
          <p>{ratingNames.map((name, level) => `${scoreText(ruleset, level)} ${name}`).join(' · ')}</p>
        )}
        <Terms
          rows={categories.map((category) => [
            category.name,
            sentences(
              skillsText(ruleset, category),
              category.modifiedBy && `Modified by ${isolated(nameOf(category.modifiedBy) ?? '')}.`,
            ),
          ])}
        />
        {categories.some(({ modifiedBy }) => modifiedBy) && (
          <p>
            An attribute gives +1 for each full {modifier.step} above {modifier.average}, and −1 for each full{' '}
            {modifier.step} below.
          </p>
        )}
      </Section>
      <Section title="Building and growing">
        <Prices ruleset={ruleset} />
        <p>
          A new level {growthPrice > 0 ? `costs ${pointsText(ruleset, growthPrice)} and needs` : 'needs'} a reason in
          the story that the {words.referee} accepts. Tap the stat on your sheet to ask.
        </p>
      </Section>
      <Section title="Contests and secret checks">
        <p>{contestRules(ruleset)}</p>
        <Terms rows={Object.values(secrecyWords).map(({ name, means }) => [name, means])} />
      </Section>
      <div className="wrap">
        <OpenButton icon={Printer} dialog={<PrintDialog />}>
          Print a blank sheet
        </OpenButton>
        <DownloadButton path="/ruleset">Export these rules</DownloadButton>
      </div>
    </Dialog>
  );
}

function Prices({ ruleset }: { ruleset: Ruleset }) {
  const { prices, startingPoints, newScores } = ruleset;
  const steps = prices
    ? [
        ...prices.attributeRefunds.map((_, index) => -1 - index).reverse(),
        ...prices.attributeRaises.map((_, index) => index + 1),
      ]
    : [];
  return (
    <>
      <p className="empty:hidden">
        {sentences(
          startingPoints > 0 &&
            `A character starts with ${pointsText(ruleset, startingPoints)}${prices ? ', and what is not spent on the sheet is carried into play' : ''}.`,
          newScores &&
            `New scores are usually ${scoreText(ruleset, newScores.usualFrom)} to ${scoreText(ruleset, newScores.usualTo)}, and never above ${scoreText(ruleset, newScores.highest)}.`,
        )}
      </p>
      {prices && (
        <Terms
          rows={[
            [
              'An attribute, from its base',
              steps
                .map(
                  (step) =>
                    `${signed(step)} ${step < 0 ? 'refunds' : 'costs'} ${Math.abs(attributeCost(prices, step))}`,
                )
                .join(', '),
            ],
            [
              'A skill, from level 0',
              prices.skillSteps.map((_, index) => `${index + 1} costs ${skillCost(prices, 0, index + 1)}`).join(', '),
            ],
          ]}
        />
      )}
    </>
  );
}
