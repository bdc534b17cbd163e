import { TermsTitle } from '@/checks/titles';
import { useAtHand } from '@/party/at-hand';
import { FindCharacter } from '@/party/find-character';
import { ActForm } from '@/table/actions';
import { Dialog, useClose } from '@/ui/dialog';
import { NumberField, optionsOf, Select, TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { inPlayOf, isInParty, type Id, type SavedContest } from '@plotpoint/protocol';
import { chanceText, chancesAgainst, limits } from '@plotpoint/rules';
import { useState } from 'react';
import { ContestAudience } from './call-audience';
import { characterOn, contestOf, termsOn, type ContestDraft, type Side } from './contest-draft';
import { StatSelect } from './stat-picker';
import { useCast } from './use-draft';

const NOBODY = { character: '' };

/** Calls a new contest, or a prepared one once its open sides are picked. */
export function ContestDialog({ prepared, onDone }: { prepared?: SavedContest; onDone?: () => void }) {
  const close = useClose();
  const cast = useCast();
  const [first, second] = Object.values(cast.characters).filter(isInParty);
  const [rival = second] = useAtHand();
  const [draft, setDraft] = useState<ContestDraft>(
    prepared ?? { sides: [{ character: first?.id }, { character: rival?.id }] },
  );
  const contest = contestOf(cast, draft);
  const lacks = 'lacks' in contest ? contest.lacks : undefined;
  const sides = draft.sides.flatMap((side) => characterOn(cast, side) ?? []);
  return (
    <Dialog title="Call a contest" width="medium">
      <ActForm
        intention={`contest ${sides
          .map(({ id }) => id)
          .sort()
          .join(' ')}`}
        order={{
          type: 'callContest',
          ...('lacks' in contest ? { sides: [NOBODY, NOBODY] } : contest),
          prepared: prepared?.id,
          again: prepared?.used,
        }}
        unless={lacks}
        onDone={(_, isChanged) => {
          if (isChanged) return;
          close();
          onDone?.();
        }}
      >
        <ContestFields
          draft={draft}
          scene={prepared?.scene}
          nobody="Pick one"
          change={(changes) => setDraft({ ...draft, ...changes })}
        />
        {cast.ruleset.spendingCap > 0 && (
          <p className="hint">
            Each side bids in secret, and both bids are paid. You cannot see a player’s bid until both are in.
          </p>
        )}
        <ContestAudience sides={sides} />
        <Submit disabled={lacks !== undefined}>{lacks ?? 'Call the contest'}</Submit>
      </ActForm>
    </Dialog>
  );
}

interface Props {
  draft: ContestDraft;
  change: (changes: Partial<ContestDraft>) => void;
  /** The scene whose cast is offered, if that is not the one in hand. */
  scene?: Id;
  /** Names the choice of no character. */
  nobody: string;
}

export function ContestFields({ draft: { sides, reason = '' }, change, scene, nobody }: Props) {
  const cast = useCast();
  const { dice } = cast.ruleset;
  const inPlay = inPlayOf(cast.characters);
  const usual = [...inPlay.filter(({ seat }) => seat !== undefined), ...useAtHand(scene)];
  const terms = sides.map((side) => termsOn(cast, side));
  const chances = dice && terms[0] && terms[1] && chancesAgainst(cast.ruleset, terms[0], { terms: terms[1] });
  return (
    <>
      <div className="grid gap-3 sm:grid-cols-2">
        {sides.map((side, index) => {
          const changeSide = (changes: Side) =>
            change({ sides: index === 0 ? [{ ...side, ...changes }, sides[1]] : [sides[0], { ...side, ...changes }] });
          const character = characterOn(cast, side);
          const listed = character && !usual.includes(character) ? [...usual, character] : usual;
          return (
            <fieldset key={index} aria-label={index === 0 ? 'One side' : 'The other side'} className="card stack gap-2">
              <Select<Id | undefined>
                label="Character"
                path={`sides.${index}`}
                options={[{ value: undefined, name: nobody }, ...optionsOf(listed)]}
                value={character?.id}
                onChange={(character) => changeSide({ character })}
              />
              {usual.length < inPlay.length && (
                <FindCharacter label="Someone else" onPick={(character) => changeSide({ character })} />
              )}
              <div className="grid grid-cols-[1fr_5rem] items-start gap-2">
                <StatSelect
                  label="Stat"
                  path={`sides.${index}.stat`}
                  none={dice ? 'None' : 'Pick one'}
                  ruleset={cast.ruleset}
                  characters={character ? [character] : []}
                  value={side.stat}
                  onChange={(stat) => changeSide({ stat })}
                />
                <NumberField
                  label="Bonus"
                  path={`sides.${index}.bonus`}
                  min={-limits.score}
                  max={limits.score}
                  value={side.bonus}
                  onChange={(bonus) => changeSide({ bonus })}
                />
              </div>
              {terms[index] && (dice ?? side.stat) && (
                <p className="font-semibold">
                  <TermsTitle terms={terms[index]} />
                  {chances && (
                    <span className="hint block">
                      Wins {chanceText(index === 0 ? chances.success : chances.failure)} of the time
                    </span>
                  )}
                </p>
              )}
            </fieldset>
          );
        })}
      </div>
      <TextField label="Reason (optional)" path="reason" value={reason} onChange={(reason) => change({ reason })} />
    </>
  );
}
