import { ActForm } from '@/table/actions';
import { SeenBy } from '@/table/seen-by';
import { useIsGm, useRuleset } from '@/table/table';
import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { Warning } from '@/ui/messages';
import type { Character } from '@plotpoint/protocol';
import { grow, growthWarning, isRefused, pointsText, scoreText, type Stat } from '@plotpoint/rules';
import { useState } from 'react';

export function AdvanceForm({ character, stat, category }: { character: Character; stat: Stat; category?: string }) {
  const ruleset = useRuleset();
  const isGm = useIsGm();
  const [reason, setReason] = useState('');
  const growth = grow(ruleset, character.sheet, stat, category);
  if (isRefused(growth)) return <Warning>{growth.refusal.message}</Warning>;

  const { label, level, price } = growth;
  const warning = growthWarning(ruleset, level);
  const cost = pointsText(ruleset, price);
  if (price > character.points)
    return (
      <Warning>
        A level costs {cost}, and the purse has {character.points}.
      </Warning>
    );
  return (
    <ActForm
      order={{ type: 'advance', character: character.id, stat, category, reason }}
      intention={`${label} ${character.id.slice(-8)}`}
    >
      {warning && <Warning>{warning}</Warning>}
      <TextField
        label="What in the story explains it?"
        hint={!isGm && price > 0 && `It is paid for only if the ${ruleset.words.referee} accepts.`}
        path="reason"
        required
        value={reason}
        onChange={setReason}
      />
      <SeenBy shown={character.shown} />
      <Submit>
        {isGm ? 'Raise' : 'Ask to raise'} it to {scoreText(ruleset, level)}
        {price > 0 && ` for ${cost}`}
      </Submit>
    </ActForm>
  );
}
