import { ActButton } from '@/table/actions';
import { useIsGm, useRuleset, useView } from '@/table/table';
import { Choice } from '@/ui/chips';
import { numberOptions } from '@/ui/fields';
import { canBuy, type CheckView, type Fields, type Order, type Prompt } from '@plotpoint/protocol';
import { chanceText, handOf, pointsText, purchaseText, type Offer } from '@plotpoint/rules';
import { Dices } from 'lucide-react';
import { useState } from 'react';
import { GradeChances } from './chances';
import { RealDice } from './real-dice';
import { rollText } from './words';

type Answer = Omit<Fields<'answerCheck'>, 'check' | 'character' | 'was'>;

interface Props {
  prompt: Prompt;
  check: CheckView;
  /** Thumb-sized, for the player's own call. */
  large?: boolean;
}

function useAnswering({ prompt, check, large }: Props) {
  const disabled = useView((view) => view.table.paused);
  const takesRealDice = useView((view) => view.table.realDice);
  const isGm = useIsGm();
  const { character, purse, offers } = prompt;
  const result = check.results[character];
  // Every answer names the roll that it was given to, so one that arrives after a reroll is refused.
  const was = { spent: result?.spent ?? 0 };
  return {
    order: (answer: Answer): Order => ({ type: 'answerCheck', check: check.id, character, ...answer, was }),
    result,
    affordable: offers?.filter(({ cost }) => cost <= purse) ?? [],
    realDice: takesRealDice && (isGm || check.secrecy !== 'blind') ? check.dice : null,
    disabled,
    main: { look: large ? 'primary' : 'plain', disabled, className: large ? 'min-h-13! grow text-lg' : '' } as const,
  };
}

/** The choices that the view offers for one attempt. */
export function AnswerButtons({ prompt, ...props }: Props) {
  if (prompt.step !== 'pay') return <Roll prompt={prompt} {...props} />;
  const hasOffers = prompt.offers !== undefined && canBuy(prompt);
  return hasOffers ? (
    <Offers prompt={prompt} {...props} />
  ) : (
    <Shortfall prompt={prompt} cost={prompt.cost} {...props} />
  );
}

function Shortfall({ cost, ...props }: Props & { cost: number }) {
  const ruleset = useRuleset();
  const { order, main, disabled, result } = useAnswering(props);
  const { purse } = props.prompt;
  const least = Math.min(cost, ...(props.prompt.offers ?? []).map((offer) => offer.cost));
  return (
    <div className="wrap gap-2">
      {cost <= purse ? (
        <ActButton {...main} order={order({ action: 'spend', points: cost })}>
          Spend {cost}, keep {purse - cost}
        </ActButton>
      ) : (
        <p className="flex-1 text-sm">
          It takes {pointsText(ruleset, least)}, and the purse has {purse}. The check waits, in case of an award.
        </p>
      )}
      <ActButton
        disabled={disabled}
        className={props.large ? 'min-h-13! px-6 text-lg' : ''}
        order={order({ action: 'decline' })}
      >
        {result?.gradeName === undefined ? 'Fail' : `Settle for ${result.gradeName}`}
      </ActButton>
    </div>
  );
}

function offerText({ grades }: CheckView, { buy, amount, grade, betters = 0 }: Offer) {
  if (buy === 'bonus')
    return `${purchaseText(buy, amount)}: ${grades?.find(({ id }) => id === grade)?.name ?? 'Success'}`;
  return `${buy === 'die' ? 'One more die' : 'Reroll'}: ${chanceText(betters)} to do better`;
}

/** With the dice on the table: each thing that points would buy, or the grade as it is. */
function Offers(props: Props) {
  const { check, prompt } = props;
  const { order, main, disabled, result, affordable, realDice } = useAnswering(props);
  const taking = ({ cost, buy }: Offer, faces?: number[]) => order({ action: 'spend', points: cost, buy, faces });
  return (
    <div className="stack grow gap-2">
      <div className="flex flex-wrap gap-2">
        {affordable.map((offer) => (
          <ActButton
            key={`${offer.buy} ${offer.cost} ${result?.spent ?? 0}`}
            disabled={disabled}
            className="grow basis-2/5"
            order={taking(offer)}
          >
            <bdi>{offerText(check, offer)}</bdi>{' '}
            <span className="hint block">
              Spend {offer.cost}, keep {prompt.purse - offer.cost}
            </span>
          </ActButton>
        ))}
      </div>
      <ActButton {...main} order={order({ action: 'decline' })}>
        {result?.gradeName === undefined ? 'Fail' : `Settle for ${result.gradeName}`}
      </ActButton>
      {affordable.map(
        (offer) =>
          realDice &&
          offer.rolls > 0 && (
            <RealDice
              key={offer.buy}
              title={offer.buy === 'die' ? 'Add a real die' : 'Reroll real dice'}
              dice={realDice}
              count={offer.rolls}
              orderFor={(faces) => taking(offer, faces)}
            />
          ),
      )}
    </div>
  );
}

/** A roll, a bid, or both. What goes with the roll is a number of points, or one of the things that the game sells. */
function Roll(props: Props) {
  const { check, prompt } = props;
  const { order, main, result, affordable, realDice } = useAnswering(props);
  const [chosen, choose] = useState(0);

  const most = prompt.step === 'bid' && !prompt.offers ? prompt.most : 0;
  const offer = affordable[chosen - 1];
  const points = offer?.cost ?? Math.min(most, chosen);
  const bid = points > 0 ? { points, buy: offer?.buy } : {};
  const { chance, chances } = offer ?? (points === 0 ? result : undefined) ?? {};
  const options = prompt.offers
    ? ['Nothing', ...affordable.map(({ buy, amount, cost }) => `Spend ${cost} for ${purchaseText(buy, amount)}`)].map(
        (name, value) => ({ name, value }),
      )
    : numberOptions([...Array(most + 1).keys()]);
  const label = check.contest ? 'Your sealed bid, paid win or lose' : 'Your bid, paid whatever happens';
  const count = offer?.rolls ?? prompt.pool ?? check.dice?.count ?? 0;
  const hand = check.dice && result?.terms && handOf(check.dice, result.terms, offer?.buy === 'die' ? offer.amount : 0);
  return (
    <div className="stack gap-2">
      {props.large && <GradeChances grades={check.grades} chances={chances} />}
      {options.length > 1 && (
        <Choice
          label={prompt.step === 'bid' ? label : 'Buy before you roll'}
          options={options}
          value={offer ? chosen : points}
          onChange={choose}
        />
      )}
      <div className="wrap">
        {check.dice ? (
          <ActButton {...main} icon={Dices} order={order({ action: 'roll', ...bid })}>
            {rollText(prompt.pool ? { count, takesLower: hand?.takesLower ?? false } : undefined)}
            {points > 0 && ` and spend ${points}`}
            {chance !== undefined && !chances && ` · ${chanceText(chance)}`}
          </ActButton>
        ) : (
          <ActButton {...main} order={order({ action: 'spend', points, buy: offer?.buy })}>
            {points > 0 ? `Bid ${points}, keep ${prompt.purse - points}` : 'Try without spending'}
          </ActButton>
        )}
      </div>
      {realDice && (
        <RealDice
          title="Use real dice"
          dice={realDice}
          count={count}
          orderFor={(faces) => order({ action: 'roll', faces, ...bid })}
        />
      )}
    </div>
  );
}
