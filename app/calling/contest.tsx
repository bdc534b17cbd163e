import { TermsTitle } from '@/checks/titles';
import { ActForm } from '@/table/actions';
import { Dialog } from '@/ui/dialog';
import { NumberField, optionsOf, Select, TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Empty } from '@/ui/sections';
import { inPlayOf, type Fields } from '@plotpoint/protocol';
import { chanceText, chancesAgainst, limits, termsFor } from '@plotpoint/rules';
import { useState } from 'react';
import { ContestAudience } from './call-audience';
import { StatSelect } from './stat-picker';
import { useCast } from './use-draft';

type Sides = Fields<'callContest'>['sides'];

export function ContestDialog() {
  const { ruleset, characters } = useCast();
  const inPlay = inPlayOf(characters);
  const rival = inPlay.slice(1).find(({ seat }) => seat === undefined) ?? inPlay[1];
  const [sides, setSides] = useState<Sides>([{ character: inPlay[0]?.id ?? '' }, { character: rival?.id ?? '' }]);
  const [reason, setReason] = useState('');

  const terms = sides.map(
    ({ character, stat, bonus }) => characters[character] && termsFor(ruleset, characters[character], stat, bonus),
  );
  const chances = terms[0] && terms[1] && chancesAgainst(ruleset, terms[0], { terms: terms[1] });
  return (
    <Dialog title="Call a contest" width="medium">
      {rival ? (
        <ActForm
          intention={`contest ${sides
            .map(({ character }) => character)
            .sort()
            .join(' ')}`}
          order={{ type: 'callContest', sides, reason: reason.trim() || undefined }}
        >
          <div className="grid gap-3 sm:grid-cols-2">
            {sides.map((side, index) => {
              const change = (changes: Partial<Sides[0]>) =>
                setSides(index === 0 ? [{ ...side, ...changes }, sides[1]] : [sides[0], { ...side, ...changes }]);
              const character = characters[side.character];
              return (
                <fieldset
                  key={index}
                  aria-label={index === 0 ? 'One side' : 'The other side'}
                  className="card stack gap-2"
                >
                  <Select
                    label="Character"
                    path={`sides.${index}`}
                    options={optionsOf(
                      inPlay.some(({ id }) => id === side.character)
                        ? inPlay
                        : [{ id: side.character, name: 'Pick one' }, ...inPlay],
                    )}
                    value={side.character}
                    onChange={(character) => change({ character, stat: undefined })}
                  />
                  <StatSelect
                    label="Stat"
                    path={`sides.${index}.stat`}
                    none={ruleset.dice ? 'None' : 'Pick one'}
                    ruleset={ruleset}
                    characters={character ? [character] : []}
                    value={side.stat}
                    onChange={(stat) => change({ stat })}
                  />
                  <NumberField
                    label="Bonus or penalty"
                    path={`sides.${index}.bonus`}
                    min={-limits.score}
                    max={limits.score}
                    value={side.bonus}
                    onChange={(bonus) => change({ bonus })}
                  />
                  <p className="font-semibold">
                    <TermsTitle terms={terms[index]} />
                    {ruleset.dice && chances && (
                      <span className="hint block">
                        Wins {chanceText(index === 0 ? chances.success : chances.failure)} of the time
                      </span>
                    )}
                  </p>
                </fieldset>
              );
            })}
          </div>
          <TextField label="Reason (optional)" path="reason" value={reason} onChange={setReason} />
          {ruleset.spendingCap > 0 && (
            <p className="hint">
              Each side bids in secret, and both bids are paid. You cannot see a player’s bid until both are in.
            </p>
          )}
          <ContestAudience sides={sides.flatMap(({ character }) => characters[character] ?? [])} />
          <Submit>Call the contest</Submit>
        </ActForm>
      ) : (
        <Empty>A contest takes two characters. Add a quick extra to stand against the party.</Empty>
      )}
    </Dialog>
  );
}
