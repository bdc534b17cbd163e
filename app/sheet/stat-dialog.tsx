import { ActButton } from '@/table/actions';
import { useCharacter, useIsGm, useRuleset } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { liveFault } from '@/ui/live-fault';
import { useOverlays } from '@/ui/overlays';
import { Fold } from '@/ui/sections';
import { attemptText, type Id } from '@plotpoint/protocol';
import {
  attributeNamed,
  chanceText,
  difficultyText,
  levelWord,
  lengthOf,
  limits,
  skillNamed,
  slotOf,
  standingOf,
  statLabel,
  termsFor,
  type Stat,
} from '@plotpoint/rules';
import { skillNow } from '@plotpoint/rules/changes';
import { Clover, Dices, Megaphone } from 'lucide-react';
import { useState } from 'react';
import { AdvanceForm } from './advance';
import { SkillNameForm } from './name-slot';

/** What a tap on a stat offers. Nothing here spends a point without a reason typed and a second tap. */
export default function StatDialog({ id, stat: tapped }: { id: Id; stat: Stat }) {
  const ruleset = useRuleset();
  const character = useCharacter(id);
  const isGm = useIsGm();
  const { closeAll } = useOverlays();
  const [reason, setReason] = useState('');
  const [opened] = useState(character && 'skill' in tapped ? skillNamed(character.sheet, tapped.skill) : undefined);
  if (!character) return null;

  // The skill may be renamed while this is open.
  const skill = opened && skillNow(character.sheet, opened);
  const stat = skill?.name ? { skill: skill.name } : tapped;
  const isOwnName = skill?.name && !slotOf(ruleset, skill)?.name;
  const tooLong =
    lengthOf(reason.trim()) > limits.reasonLength
      ? `This is over the limit of ${limits.reasonLength} characters.`
      : undefined;
  const { defaultDifficulty, dice, words } = ruleset;
  const terms = termsFor(ruleset, character, stat);
  const attribute = 'attribute' in stat ? attributeNamed(ruleset, stat.attribute) : undefined;
  const standing =
    defaultDifficulty === null ? undefined : standingOf({ procedure: ruleset, terms, difficulty: defaultDifficulty });
  const isLuck = attribute !== undefined && attribute === attributeNamed(ruleset, 'Luck');
  const check = { character: id, stat, reason: reason.trim() || undefined };
  return (
    <Dialog title={statLabel(ruleset, stat)}>
      <div>
        <p className="font-serif text-xl font-semibold">{attemptText(ruleset, terms, undefined)}</p>
        <p className="hint">{attribute?.covers ?? levelWord(ruleset.ratingNames, terms.score)}</p>
      </div>
      {(standing ?? !isGm) && (
        <TextField
          label={`What do you ${isLuck ? 'hope for' : 'try'}? (optional)`}
          {...liveFault(tooLong)}
          value={reason}
          onChange={setReason}
        />
      )}
      {defaultDifficulty !== null && (
        <Audience>
          Everyone sees a {dice ? 'roll' : 'try'}
          {!character.shown && ', but not whose it is'}
        </Audience>
      )}
      {defaultDifficulty !== null && (
        <ActButton
          look="primary"
          icon={Dices}
          disabled={Boolean(tooLong)}
          order={{ type: 'tryCheck', ...check }}
          onDone={closeAll}
        >
          {dice ? 'Roll' : 'Try'} against {difficultyText(dice, defaultDifficulty)}
          {standing?.outcome === 'roll' && ` · ${chanceText(standing.chance)}`}
        </ActButton>
      )}
      {!isGm && (
        <ActButton
          look={standing ? 'plain' : 'primary'}
          icon={isLuck ? Clover : Megaphone}
          disabled={Boolean(tooLong)}
          order={{ type: 'proposeCheck', ...check, reason: check.reason ?? (isLuck ? 'A lucky break' : undefined) }}
          onDone={closeAll}
        >
          {isLuck ? 'Ask for a lucky break' : `Propose a check to the ${words.referee}`}
        </ActButton>
      )}
      <Fold title="Raise it" open={isGm}>
        <AdvanceForm character={character} stat={stat} />
      </Fold>
      {isOwnName && (
        <Fold title="Correct its name">
          <SkillNameForm key={skill.name} id={id} skill={skill} />
        </Fold>
      )}
    </Dialog>
  );
}
