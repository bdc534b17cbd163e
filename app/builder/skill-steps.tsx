import { skillsByCategory } from '@/sheet/skills';
import { Chip } from '@/ui/chips';
import { Select, TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { Problem } from '@/ui/messages';
import { Fold, Section } from '@/ui/sections';
import {
  categoryModifier,
  groupSkillName,
  isRefused,
  levelWord,
  placeSkill,
  scoreText,
  signed,
  skillBase,
  skillLabel,
  skillModifier,
  skillNamed,
  skillRange,
  slotOf,
  splitGroupName,
  withSkill,
  type Category,
  type Sheet,
  type Skill,
} from '@plotpoint/rules';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Steps } from './edits';
import { StepRow } from './step-row';

/** The slots of groups that come with a level, such as a mother tongue. */
export function FreeSlots({ ruleset, sheet, onChange }: Steps) {
  const free = sheet.skills.flatMap((skill, index) => {
    const { group, base = 0 } = slotOf(ruleset, skill) ?? {};
    return group !== undefined && base > 0 ? [{ skill, index, group }] : [];
  });
  if (free.length === 0) return null;
  return (
    <Section title="What you know for free">
      <p className="hint">Name these now, or later in play.</p>
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-3">
        {free.map(({ skill, index, group }) => {
          const mates = free.filter((other) => other.group === group);
          return (
            <TextField
              key={skill.slot}
              label={mates.length > 1 ? `${group} ${mates.findIndex((mate) => mate.skill === skill) + 1}` : group}
              className="justify-end"
              defaultValue={splitGroupName(ruleset, skill.name)?.own}
              onChange={(own) => onChange(withSkill(sheet, index, { ...skill, name: groupSkillName(group, own) }))}
            />
          );
        })}
      </div>
    </Section>
  );
}

export function SkillSteps(steps: Steps) {
  const { ruleset, sheet } = steps;
  const strays = skillsByCategory(ruleset, sheet.skills).filter(
    ({ id }) => !ruleset.categories.some((category) => category.id === id),
  );
  const isAlone = ruleset.categories.length + strays.length === 1;
  return [...ruleset.categories, ...strays].map((category) => {
    const { id, name } = category;
    const skills = sheet.skills.filter(
      (skill) => skill.category === id && (skill.name !== '' || skill.level > 0 || skillBase(ruleset, skill) > 0),
    );
    const body = (
      <>
        <ul className="divide-y empty:hidden">
          {skills.map((skill) => (
            <SkillStep key={skill.slot ?? skill.name} {...steps} skill={skill} />
          ))}
        </ul>
        {'groups' in category && <AddSkill {...steps} category={category} />}
      </>
    );
    const modifier = categoryModifier(ruleset, { sheet, wounds: 0 }, id);
    const raised = skills
      .filter((skill) => skill.level > skillBase(ruleset, skill))
      .map((skill) => `${skillLabel(ruleset, skill)} ${skill.level}`);
    return (
      <div key={id} className={`card ${isAlone ? 'stack' : 'py-0.5'}`}>
        {isAlone ? (
          body
        ) : (
          <Fold title={`${name}${modifier === 0 ? '' : ` ${signed(modifier)}`}`} aside={raised.join(', ')}>
            {body}
          </Fold>
        )}
      </div>
    );
  });
}

function SkillStep({ skill, ...steps }: Steps & { skill: Skill }) {
  const { ruleset, sheet } = steps;
  const index = sheet.skills.indexOf(skill);
  const modifier = skillModifier(ruleset, { sheet, wounds: 0 }, skill);
  const slot = slotOf(ruleset, skill);

  /** Lowering a skill of the player's own choosing to 0 takes it off the sheet. */
  function sheetAt(level: number): Sheet {
    if (level === 0 && !slot) return { ...sheet, skills: sheet.skills.toSpliced(index, 1) };
    return withSkill(sheet, index, { ...skill, level, ...(level === 0 && slot?.base === 0 && { name: slot.name }) });
  }
  return (
    <StepRow
      {...steps}
      label={skill.name || `${skillLabel(ruleset, skill)} unnamed`}
      note={[
        levelWord(ruleset.ratingNames, skill.level),
        modifier !== 0 && `counts as ${scoreText(ruleset, skill.level + modifier)}`,
      ]
        .filter(Boolean)
        .join(' · ')}
      score={skill.level}
      range={skillRange(ruleset)}
      sheetAt={sheetAt}
    />
  );
}

function AddSkill({ ruleset, sheet, onChange, category }: Steps & { category: Category }) {
  const [own, setOwn] = useState('');
  const [group, setGroup] = useState<string>();
  const [problem, setProblem] = useState<string>();

  function add(name: string) {
    // The slots that come with a level are named in their own place, so a new skill takes one of the others.
    const taken = new Set(
      sheet.skills.flatMap((skill, index) => (skill.level > 0 || skillBase(ruleset, skill) > 0 ? [index] : [])),
    );
    const place = placeSkill(ruleset, sheet, { name, category: category.id }, { taken });
    const isKnown = !isRefused(place) && place.skill.level > 0;
    setProblem(
      isRefused(place) ? place.refusal.message : isKnown ? `${place.skill.name} is on the sheet already.` : undefined,
    );
    if (isRefused(place) || isKnown) return;
    onChange(withSkill(sheet, place.index, { ...place.skill, level: 1 }));
    setOwn('');
  }

  return (
    <Form
      className="stack gap-2"
      onSubmit={() => own.trim() && add(group === undefined ? own.trim() : groupSkillName(group, own))}
    >
      <div className="wrap">
        {category.groups.length > 0 && (
          <Select
            bare
            label={`Kind of new ${category.name} skill`}
            className="grow basis-full sm:basis-40"
            options={[
              { value: undefined, name: 'A write-in' },
              ...category.groups.map(({ name }) => ({ value: name, name })),
            ]}
            value={group}
            onChange={setGroup}
          />
        )}
        <TextField
          bare
          label={`New skill in ${category.name}`}
          placeholder="Add a skill"
          className="flex-1 sm:basis-40"
          value={own}
          onChange={setOwn}
        />
        <Submit look="plain" icon={Plus} label={`Add to ${category.name}`} />
      </div>
      {problem && <Problem>{problem}</Problem>}
      <div className="wrap empty:hidden">
        {category.suggestions
          .filter((name) => !skillNamed(sheet, name))
          .map((name) => (
            <Chip key={name} className="border-dashed" onClick={() => add(name)}>
              + {name}
            </Chip>
          ))}
      </div>
    </Form>
  );
}
