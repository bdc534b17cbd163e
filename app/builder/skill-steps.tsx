import { Button } from '@/ui/button';
import { Chip } from '@/ui/chips';
import { Select, TextField } from '@/ui/fields';
import { liveFault } from '@/ui/live-fault';
import { isolated } from '@/ui/names';
import { Fold, Section } from '@/ui/sections';
import {
  attributeInTheWay,
  categoryModifier,
  firstLevel,
  groupSkillName,
  isRefused,
  levelWord,
  lengthOf,
  limits,
  placeNewSkill,
  refuse,
  sameName,
  scoreText,
  signed,
  skillBase,
  skillLabel,
  skillModifier,
  skillNamed,
  skillRange,
  skillRating,
  slotOf,
  splitGroupName,
  withSkill,
  type Category,
  type Ruleset,
  type Sheet,
  type Skill,
} from '@plotpoint/rules';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { Steps } from './edits';
import { skillsByCategory } from './skills';
import { StepRow } from './step-row';

/** Names in free slots go on the sheet as they are typed, so they are checked when the build is done. */
export function freeSlotFault(ruleset: Ruleset, { skills }: Sheet) {
  for (const skill of skills) {
    const { id = '', group, base = 0 } = slotOf(ruleset, skill) ?? {};
    if (group === undefined || base === 0 || skill.name === '') continue;
    const over = lengthOf(skill.name) - limits.nameLength;
    if (over > 0) return refuse('invalid', `This is too long, by ${over}.`, 'too-long', [id]);
    if (skills.some((other) => other !== skill && sameName(other.name, skill.name))) {
      return refuse('invalid', `${skill.name} is on the sheet twice.`, 'given-twice', [id]);
    }
  }
  return undefined;
}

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
      <div className="grid grid-cols-2 items-start gap-2 sm:grid-cols-3">
        {free.map(({ skill, index, group }) => {
          const mates = free.filter((other) => other.group === group);
          return (
            <TextField
              key={skill.slot}
              label={mates.length > 1 ? `${group} ${mates.findIndex((mate) => mate.skill === skill) + 1}` : group}
              path={skill.slot}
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
      .map((skill) => `${isolated(skillLabel(ruleset, skill))} ${skill.level}`);
    return (
      <div key={id} className={`card ${isAlone ? 'stack' : 'py-0.5'}`}>
        {isAlone ? (
          body
        ) : (
          <Fold title={`${isolated(name)}${modifier === 0 ? '' : ` ${signed(modifier)}`}`} aside={raised.join(', ')}>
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
        modifier !== 0 && `counts as ${scoreText(ruleset, skillRating(ruleset, { sheet, wounds: 0 }, skill))}`,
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
  const [picked, pick] = useState<string>();
  const [problem, setProblem] = useState<string>();

  const group = category.groups.find(({ id }) => id === picked)?.name;

  function add(name: string) {
    const place =
      attributeInTheWay(ruleset, sheet, name) ?? placeNewSkill(ruleset, sheet, { name, category: category.id });
    const isKnown = !isRefused(place) && place.skill.level > 0;
    setProblem(
      isRefused(place) ? place.refusal.message : isKnown ? `${place.skill.name} is on the sheet already.` : undefined,
    );
    if (isRefused(place) || isKnown) return;
    onChange(withSkill(sheet, place.index, { ...place.skill, level: firstLevel(ruleset) }));
    setOwn('');
  }

  function addTyped() {
    const name = group === undefined ? own.trim() : groupSkillName(group, own);
    if (name === '' || splitGroupName(ruleset, name)?.own === '') setProblem('Give the skill a name.');
    else add(name);
  }

  return (
    <div className="stack gap-2">
      <div className="wrap items-start">
        {category.groups.length > 0 && (
          <Select
            bare
            label={`Kind of new ${category.name} skill`}
            className="grow basis-full sm:basis-40"
            options={[
              { value: undefined, name: 'A write-in' },
              ...category.groups.map(({ id, name }) => ({ value: id, name })),
            ]}
            value={group && picked}
            onChange={pick}
          />
        )}
        <TextField
          bare
          label={`New skill in ${category.name}`}
          placeholder="Add a skill"
          className="flex-1 sm:basis-40"
          value={own}
          {...liveFault(problem)}
          onChange={(text) => {
            setOwn(text);
            setProblem(undefined);
          }}
          onKeyDown={({ key }) => key === 'Enter' && addTyped()}
        />
        <Button icon={Plus} label={`Add to ${category.name}`} onClick={addTyped} />
      </div>
      <div className="wrap empty:hidden">
        {category.suggestions
          .filter((name) => !skillNamed(sheet, name))
          .map((name) => (
            <Chip key={name} className="border-dashed" onClick={() => add(name)}>
              + {name}
            </Chip>
          ))}
      </div>
    </div>
  );
}
