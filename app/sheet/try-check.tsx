import { GradeChances } from '@/checks/chances';
import { rollText } from '@/checks/words';
import { ActButton } from '@/table/actions';
import { useIsGm, useRuleset } from '@/table/table';
import { Audience } from '@/ui/audience';
import { TextField } from '@/ui/fields';
import { liveFault } from '@/ui/live-fault';
import { useOverlays } from '@/ui/overlays';
import type { Character } from '@plotpoint/protocol';
import {
  attributeNamed,
  chanceText,
  difficultyText,
  handFor,
  isPool,
  lengthOf,
  limits,
  offersFor,
  purchaseText,
  standingOf,
  termsFor,
  usualDifficulty,
  type Stat,
} from '@plotpoint/rules';
import { Clover, Dices, Megaphone } from 'lucide-react';
import { useState } from 'react';

/** Tries a stat or a move at once, where the rules need no word from the GM for that, or proposes it. */
export function TryCheck({ character, stat, move }: { character: Character; stat: Stat; move?: string }) {
  const ruleset = useRuleset();
  const isGm = useIsGm();
  const { closeAll } = useOverlays();
  const [reason, setReason] = useState('');

  const { dice, words, grades, hasDifficulty } = ruleset;
  const isTooLong = lengthOf(reason.trim()) > limits.reasonLength;
  const difficulty = usualDifficulty(ruleset);
  const terms = termsFor(ruleset, character, stat);
  const task = difficulty === undefined ? undefined : { procedure: ruleset, terms, difficulty };
  const standing = task && standingOf(task);
  const odds = standing?.outcome === 'roll' ? standing : undefined;
  const offers = task && odds ? offersFor(task, {}, 'before').filter(({ cost }) => cost <= character.points) : [];
  const check = { character: character.id, stat, move, reason: reason.trim() || undefined };
  const isLuck = !move && 'attribute' in stat && stat.attribute === attributeNamed(ruleset, 'Luck')?.id;
  // They are all ways to make the one attempt, so a second is not sent while the first is on its way.
  const button = { disabled: isTooLong, onDone: closeAll, intention: `try by ${character.id}` };
  return (
    <>
      {(task ?? !isGm) && (
        <TextField
          label={`What do you ${isLuck ? 'hope for' : 'try'}? (optional)`}
          {...liveFault(isTooLong ? `This is over the limit of ${limits.reasonLength} characters.` : undefined)}
          value={reason}
          onChange={setReason}
        />
      )}
      {task && (
        <>
          <GradeChances grades={grades} chances={odds?.chances} />
          <Audience>
            Everyone sees a {dice ? 'roll' : 'try'}
            {!character.shown && ', but not whose it is'}
          </Audience>
          <ActButton {...button} look="primary" icon={Dices} order={{ type: 'tryCheck', ...check }}>
            {dice ? rollText(isPool(dice) ? handFor(task) : undefined) : 'Try'}
            {hasDifficulty && ` against ${difficultyText(dice, task.difficulty)}`}
            {odds && !odds.chances && ` · ${chanceText(odds.chance)}`}
          </ActButton>
        </>
      )}
      {offers.map(({ buy, cost, amount, chance = 0 }) => (
        <ActButton key={`${buy} ${cost}`} {...button} order={{ type: 'tryCheck', ...check, points: cost, buy }}>
          Roll with {purchaseText(buy, amount)} · {chanceText(chance)}{' '}
          <span className="hint block">
            Spend {cost}, keep {character.points - cost}
          </span>
        </ActButton>
      ))}
      {!isGm && (
        <ActButton
          {...button}
          look={task ? 'plain' : 'primary'}
          icon={isLuck ? Clover : Megaphone}
          order={{ type: 'proposeCheck', ...check, reason: check.reason ?? (isLuck ? 'A lucky break' : undefined) }}
        >
          {isLuck ? 'Ask for a lucky break' : `Propose a check to the ${words.referee}`}
        </ActButton>
      )}
    </>
  );
}
