import { ActButton } from '@/table/actions';
import { useCharacter, useIsGm, useRuleset } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { useOverlays } from '@/ui/overlays';
import { Fold } from '@/ui/sections';
import { attemptText, type Id } from '@plotpoint/protocol';
import {
  attributeNamed,
  chanceText,
  difficultyText,
  levelWord,
  procedureOf,
  standingOf,
  statLabel,
  termsFor,
  type Stat,
} from '@plotpoint/rules';
import { Dices, Megaphone } from 'lucide-react';
import { useState } from 'react';
import { AdvanceForm } from './advance';

/** What a tap on a stat offers. Nothing here spends a point without a reason typed and a second tap. */
export default function StatDialog({ id, stat }: { id: Id; stat: Stat }) {
  const ruleset = useRuleset();
  const character = useCharacter(id);
  const isGm = useIsGm();
  const { closeAll } = useOverlays();
  const [reason, setReason] = useState('');
  if (!character) return null;

  const { defaultDifficulty, dice, words } = ruleset;
  const terms = termsFor(ruleset, character, stat);
  const attribute = 'attribute' in stat ? attributeNamed(ruleset, stat.attribute) : undefined;
  const standing = defaultDifficulty === null ? undefined : standingOf(procedureOf(ruleset), terms, defaultDifficulty);
  const check = { character: id, stat, reason: reason.trim() || undefined };
  return (
    <Dialog title={statLabel(ruleset, stat)}>
      <div>
        <p className="font-serif text-xl font-semibold">{attemptText(ruleset, terms, undefined)}</p>
        <p className="hint">{attribute?.covers ?? levelWord(ruleset.ratingNames, terms.score)}</p>
      </div>
      {(standing ?? !isGm) && <TextField label="What do you try? (optional)" value={reason} onChange={setReason} />}
      {defaultDifficulty !== null && (
        <ActButton look="primary" icon={Dices} order={{ type: 'tryCheck', ...check }} onDone={closeAll}>
          {dice ? 'Roll' : 'Try'} against {difficultyText(dice !== null, defaultDifficulty)}
          {standing?.outcome === 'roll' && ` · ${chanceText(standing.chance)}`}
        </ActButton>
      )}
      {!isGm && (
        <ActButton
          look={standing ? 'plain' : 'primary'}
          icon={Megaphone}
          order={{ type: 'proposeCheck', ...check }}
          onDone={closeAll}
        >
          Propose a check to the {words.referee}
        </ActButton>
      )}
      <Fold title="Raise it" open={isGm}>
        <AdvanceForm character={character} stat={stat} />
      </Fold>
    </Dialog>
  );
}
