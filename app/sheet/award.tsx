import { ActForm } from '@/table/actions';
import { SeenBy } from '@/table/seen-by';
import { useRuleset, useView } from '@/table/table';
import { Choice } from '@/ui/chips';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { isolated } from '@/ui/names';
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

interface Props {
  award: Award;
  /** Where the award is in its command, with a dot at the end. */
  within?: string;
  onChange: (award: Award) => void;
}

export function AwardFields({ award, within = '', onChange }: Props) {
  const setPoints = (points = 0) => onChange({ ...award, points });
  const setReason = (reason: string) => onChange({ ...award, reason });
  return (
    <>
      <NumberChoice
        label="How many"
        path={`${within}points`}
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
        path={`${within}reason`}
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
  const { name = 'the party', shown = true } = useView((view) => view.characters[character ?? '']) ?? {};
  const [award, setAward] = useState<Award>({ points: 1, reason: '' });
  return (
    <Dialog title={`Award ${isolated(name)}`}>
      <ActForm order={character ? { type: 'awardPoints', character, ...award } : { type: 'awardParty', ...award }}>
        <AwardFields award={award} onChange={setAward} />
        <SeenBy shown={shown} />
        <Submit>
          Award {pointsText(ruleset, award.points)}
          {!character && ' each'}
        </Submit>
      </ActForm>
    </Dialog>
  );
}
