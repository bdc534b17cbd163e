import { useCharacter, useIsGm, useRuleset } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { Fold } from '@/ui/sections';
import { attemptText, type Id } from '@plotpoint/protocol';
import { attributeNamed, levelWord, skillNamed, slotOf, statLabel, termsFor, type Stat } from '@plotpoint/rules';
import { skillNow } from '@plotpoint/rules/changes';
import { useState } from 'react';
import { AdvanceForm } from './advance';
import { SkillNameForm } from './name-slot';
import { TryCheck } from './try-check';

/** What a tap on a stat offers. Nothing here spends a point without a reason typed and a second tap. */
export default function StatDialog({ id, stat: tapped }: { id: Id; stat: Stat }) {
  const ruleset = useRuleset();
  const character = useCharacter(id);
  const isGm = useIsGm();
  const [opened] = useState(character && 'skill' in tapped ? skillNamed(character.sheet, tapped.skill) : undefined);
  if (!character) return null;

  // The skill may be renamed while this is open.
  const skill = opened && skillNow(character.sheet, opened);
  const stat = skill?.name ? { skill: skill.name } : tapped;
  const isOwnName = skill?.name && !slotOf(ruleset, skill)?.name;
  const terms = termsFor(ruleset, character, stat);
  const attribute = 'attribute' in stat ? attributeNamed(ruleset, stat.attribute) : undefined;
  return (
    <Dialog title={statLabel(ruleset, stat)}>
      <div>
        <p className="font-serif text-xl font-semibold">{attemptText(ruleset, terms, undefined)}</p>
        <p className="hint">{attribute?.covers ?? levelWord(ruleset.ratingNames, terms.score)}</p>
      </div>
      <TryCheck character={character} stat={stat} />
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
