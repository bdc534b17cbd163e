import { useCharacter, useRuleset } from '@/table/table';
import { Chip, Chips } from '@/ui/chips';
import { Dialog } from '@/ui/dialog';
import { isolated } from '@/ui/names';
import { Empty } from '@/ui/sections';
import { attemptText, type Id } from '@plotpoint/protocol';
import { ratingOf, sameStat, scoreText, statLabel, statsOf, termsFor, type Stat } from '@plotpoint/rules';
import { useState } from 'react';
import { MoveResults } from './move-results';
import { TryCheck } from './try-check';

export default function MoveDialog({ id, move: moveId }: { id: Id; move: string }) {
  const ruleset = useRuleset();
  const character = useCharacter(id);
  const [picked, pick] = useState<Stat>();
  const move = ruleset.moves.find((each) => each.id === moveId);
  if (!character || !move) {
    return (
      <Dialog title="A move">
        <Empty>This is no longer at the table.</Empty>
      </Dialog>
    );
  }
  const stat = move.stat ?? picked;
  return (
    <Dialog title={isolated(move.name)}>
      {move.trigger && <p className="typed">{move.trigger}</p>}
      <div className="card stack gap-1 text-sm empty:hidden">
        <MoveResults ruleset={ruleset} move={move} />
      </div>
      {move.stat ? (
        <p className="font-serif text-xl font-semibold">
          {attemptText(ruleset, termsFor(ruleset, character, move.stat), undefined)}
        </p>
      ) : (
        <Chips label="With which stat?">
          {statsOf(ruleset, [character.sheet]).map((each) => (
            <Chip
              key={JSON.stringify(each)}
              on={picked !== undefined && sameStat(picked, each)}
              onClick={() => pick(each)}
            >
              {statLabel(ruleset, each)} {scoreText(ruleset, ratingOf(termsFor(ruleset, character, each)))}
            </Chip>
          ))}
        </Chips>
      )}
      {stat && <TryCheck character={character} stat={stat} move={move.id} />}
    </Dialog>
  );
}
