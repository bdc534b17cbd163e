import { Select, Toggle } from '@/ui/fields';
import type { Buy, GameDice } from '@plotpoint/rules';
import { Count, Pairs, type PartProps } from './form-parts';

const buyable = [
  { what: 'bonus', label: 'Points buy a bonus', amount: 2 },
  { what: 'die', label: 'Points buy one more die', amount: 1 },
  { what: 'reroll', label: 'Points buy a reroll', amount: 1 },
] as const;

const moments = [
  { value: 'before' as const, name: 'Before the roll' },
  { value: 'after' as const, name: 'After the roll' },
];

export const isSold = (what: Buy['what'], dice: GameDice | null) =>
  what === 'bonus' || (dice !== null && !(what === 'die' && dice.reading === 'under'));

export function SpendingForm({ rules, change }: PartProps) {
  const { spendingCap, buys, dice } = rules;
  return (
    <>
      <Pairs>
        <Count
          at="spendingCap"
          label="Spending cap"
          hint="The most that one check can cost. 0 for no spending."
          value={spendingCap}
          onChange={(spendingCap) => change({ spendingCap })}
        />
        <Count
          at="topUp"
          label="Top purses up to"
          hint="When an evening starts. 0 for no top-up."
          value={rules.topUp}
          onChange={(topUp) => change({ topUp })}
        />
      </Pairs>
      {spendingCap !== 0 && (
        <>
          <p className="hint">Unless you say what they buy, points pay what is missing, one for one.</p>
          {buyable
            .filter(({ what }) => isSold(what, dice))
            .map(({ what, label, amount }) => {
              const index = buys.findIndex((each) => each.what === what);
              const buy = buys[index];
              const added: Buy = { what, when: what === 'die' ? 'before' : 'after', cost: 1, amount };
              const changeBuy = (changes: Partial<Buy>) =>
                buy && change({ buys: buys.with(index, { ...buy, ...changes }) });
              return (
                <div key={what} role="group" aria-label={label}>
                  <Toggle
                    label={label}
                    value={buy !== undefined}
                    onChange={(on) => change({ buys: on ? [...buys, added] : buys.toSpliced(index, 1) })}
                  />
                  {buy && (
                    <div className="grid grid-cols-2 items-start gap-3 pl-8 sm:grid-cols-3">
                      <Count
                        at={`buys.${index}.cost`}
                        label="Price"
                        value={buy.cost}
                        onChange={(cost) => changeBuy({ cost })}
                      />
                      {what === 'bonus' && (
                        <Count
                          at={`buys.${index}.amount`}
                          label="Bonus"
                          value={buy.amount}
                          onChange={(amount) => changeBuy({ amount })}
                        />
                      )}
                      {dice && what !== 'reroll' && (
                        <Select
                          label="When"
                          className="max-sm:col-span-2"
                          options={moments}
                          value={buy.when}
                          onChange={(when) => changeBuy({ when })}
                        />
                      )}
                    </div>
                  )}
                </div>
              );
            })}
        </>
      )}
    </>
  );
}
