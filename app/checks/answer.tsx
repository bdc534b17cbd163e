import { ActButton, ActForm } from '@/table/actions';
import { useIsGm, useRuleset, useView } from '@/table/table';
import { Choice } from '@/ui/chips';
import { NumberField, numberOptions } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Fold } from '@/ui/sections';
import type { CheckView, Fields, Order, Prompt } from '@plotpoint/protocol';
import { chanceText, pointsText } from '@plotpoint/rules';
import { Dices } from 'lucide-react';
import { useState } from 'react';

type Answer = Omit<Fields<'answerCheck'>, 'check' | 'character'>;

interface Props {
  prompt: Prompt;
  check: CheckView;
  /** Thumb-sized, for the player's own call. */
  large?: boolean;
}

/** The choices that the view offers for one attempt. */
export function AnswerButtons({ prompt, check, large }: Props) {
  const ruleset = useRuleset();
  const disabled = useView((view) => view.table.paused);
  const takesRealDice = useView((view) => view.table.realDice);
  const isGm = useIsGm();
  const [chosenBid, setBid] = useState(0);

  const { character, purse } = prompt;
  const order = (answer: Answer): Order => ({ type: 'answerCheck', check: check.id, character, ...answer });
  const main = {
    look: large ? 'primary' : 'plain',
    disabled,
    className: large ? 'min-h-13! grow text-lg' : '',
  } as const;
  const fail = (
    <ActButton
      disabled={disabled}
      className={large ? 'min-h-13! px-6 text-lg' : ''}
      order={order({ action: 'decline' })}
    >
      Fail
    </ActButton>
  );

  if (prompt.step === 'pay') {
    const { cost, affordable } = prompt;
    return (
      <div className="wrap gap-2">
        {affordable ? (
          <ActButton {...main} order={order({ action: 'spend', points: cost })}>
            Spend {cost}, keep {purse - cost}
          </ActButton>
        ) : (
          <p className="flex-1 text-sm">
            It takes {pointsText(ruleset, cost)}, and the purse has {purse}. The check waits, in case of an award.
          </p>
        )}
        {fail}
      </div>
    );
  }

  const most = prompt.step === 'bid' ? prompt.most : 0;
  const points = Math.min(most, chosenBid);
  const chance = check.results[character]?.chance;
  const bid = points > 0 ? { points } : {};
  return (
    <div className="stack gap-2">
      {most > 0 && (
        <Choice
          label={check.contest ? 'Your sealed bid, paid win or lose' : 'Your bid, paid whatever happens'}
          options={numberOptions([...Array(most + 1).keys()])}
          value={points}
          onChange={setBid}
        />
      )}
      <div className="wrap">
        {check.dice ? (
          <ActButton {...main} icon={Dices} order={order({ action: 'roll', ...bid })}>
            Roll{points > 0 && ` and spend ${points}`}
            {points === 0 && chance !== undefined && ` · ${chanceText(chance)}`}
          </ActButton>
        ) : (
          <ActButton {...main} order={order({ action: 'spend', points })}>
            {points > 0 ? `Bid ${points}, keep ${purse - points}` : 'Try without spending'}
          </ActButton>
        )}
      </div>
      {check.dice && takesRealDice && (isGm || check.secrecy !== 'blind') && (
        <RealDice dice={check.dice} orderFor={(faces) => order({ action: 'roll', faces, ...bid })} />
      )}
    </div>
  );
}

function RealDice({ dice, orderFor }: { dice: NonNullable<CheckView['dice']>; orderFor: (faces: number[]) => Order }) {
  const [faces, setFaces] = useState(Array.from<number | undefined>({ length: dice.count }));
  return (
    <Fold title="Use real dice">
      <ActForm order={orderFor(faces.map(Number))} onDone={() => undefined} className="wrap items-end">
        {faces.map((face, index) => (
          <NumberField
            key={index}
            className="w-20 has-[[role=alert]]:w-full [&>input]:w-20"
            path={`faces.${index}`}
            label={`Die ${index + 1}`}
            {...{ required: true, min: 1, max: dice.sides, value: face }}
            onChange={(value) => setFaces(faces.with(index, value))}
          />
        ))}
        <Submit look="plain">Send faces</Submit>
      </ActForm>
    </Fold>
  );
}
