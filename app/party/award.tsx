import { ActForm } from '@/table/actions';
import { useRuleset, useView } from '@/table/table';
import { Choice } from '@/ui/chips';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { NumberChoice } from '@/ui/number-choice';
import type { Id } from '@plotpoint/protocol';
import { limits, pointsText } from '@plotpoint/rules';
import { useState } from 'react';

const USUAL_POINTS = [1, 2, 3, 5];
const USUAL_REASONS = ['Good roleplaying', 'A clever plan', 'Made us laugh', 'Moved the story on', 'A goal reached'];

export interface Award {
  points: number;
  reason: string;
}

export function AwardFields({ award, onChange }: { award: Award; onChange: (award: Award) => void }) {
  const setPoints = (points = 0) => onChange({ ...award, points });
  const setReason = (reason: string) => onChange({ ...award, reason });
  return (
    <>
      <NumberChoice
        label="How many"
        otherLabel="Points"
        usual={USUAL_POINTS}
        max={limits.purse}
        value={award.points || undefined}
        onChange={setPoints}
      />
      <Choice
        label="Why"
        options={USUAL_REASONS.map((name) => ({ value: name, name }))}
        value={award.reason}
        onChange={setReason}
      />
      <TextField
        bare
        label="Reason"
        placeholder="Or in your own words"
        required
        value={award.reason}
        onChange={setReason}
      />
    </>
  );
}

/** For one character, or else for each of the party. */
export function AwardDialog({ character }: { character?: Id }) {
  const ruleset = useRuleset();
  const name = useView((view) => view.characters[character ?? '']?.name);
  const [award, setAward] = useState<Award>({ points: 1, reason: '' });
  return (
    <Dialog title={`Award ${name ?? 'the party'}`}>
      <ActForm order={character ? { type: 'awardPoints', character, ...award } : { type: 'awardParty', ...award }}>
        <AwardFields award={award} onChange={setAward} />
        <Submit disabled={award.points === 0}>
          Award {pointsText(ruleset, award.points)}
          {!character && ' each'}
        </Submit>
      </ActForm>
    </Dialog>
  );
}
