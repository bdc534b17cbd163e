import { skillsByCategory } from '@/builder/skills';
import { useRuleset, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Toggle } from '@/ui/fields';
import { isolated } from '@/ui/names';
import type { Character, Id, Item } from '@plotpoint/protocol';
import {
  blankSheet,
  categoryModifier,
  fullScore,
  hasOrdinaryFolk,
  ORDINARY_FOLK,
  scoreText,
  signed,
  sizeOfTrack,
  skillLabel,
  slotOf,
  trackReading,
  usesPoints,
  type Ruleset,
  type Skill,
} from '@plotpoint/rules';
import { Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { MoveResults } from './move-results';
import { moveStatText } from './moves';
import { Boxes, MOST_BOXES } from './tracks';

/** Lines for write-ins, shared among the categories. */
const SPARE_LINES = 12;

/** While this is open, the sheet is all that the page prints. Without a character it prints a blank one. */
export function PrintDialog({ id }: { id?: Id }) {
  const ruleset = useRuleset();
  const character = useView((view) => view.characters[id ?? '']);
  const [isBlank, setBlank] = useState(false);
  return (
    <Dialog title="Print a sheet">
      <p>It fits one page of A4 or Letter, unless its texts are long, and leaves out private notes.</p>
      {character && <Toggle label="Blank, to fill in by hand" value={isBlank} onChange={setBlank} />}
      <Button look="primary" icon={Printer} onClick={() => print()}>
        Print
      </Button>
      {createPortal(<Printout ruleset={ruleset} character={isBlank ? undefined : character} />, document.body)}
    </Dialog>
  );
}

const Box = ({ label, className = '', children }: { label: string; className?: string; children?: ReactNode }) => (
  <div className={`min-h-14 break-inside-avoid rounded border border-edge px-2 py-1 ${className}`}>
    <p className="font-sans text-[8pt] font-bold text-soft first-letter:uppercase">{label}</p>
    <div className="typed">{children}</div>
  </div>
);

const Line = ({ label, score }: { label?: string; score?: string }) => (
  <li className="row min-h-[1.6em] justify-between border-b">
    <bdi>{label}</bdi>
    <strong className="shrink-0">{score}</strong>
  </li>
);

/** One empty slot of each group is enough on a sheet that is filled in, and leaves room for its gear and story. */
function withoutSpareSlots(ruleset: Ruleset, skills: Skill[]) {
  const spareGroup = (skill: Skill) =>
    skill.name === '' && skill.level === 0 ? slotOf(ruleset, skill)?.group : undefined;
  const kept = new Set(new Map(skills.map((skill) => [spareGroup(skill), skill])).values());
  return skills.filter((skill) => spareGroup(skill) === undefined || kept.has(skill));
}

const itemText = ({ name, quantity, note }: Item) =>
  `${isolated(name)}${quantity === 1 ? '' : ` × ${quantity}`}${note ? ` (${isolated(note)})` : ''}`;

function Printout({ ruleset, character }: { ruleset: Ruleset; character?: Character }) {
  const sheet = character?.sheet ?? blankSheet(ruleset);
  const filled = skillsByCategory(ruleset, character ? withoutSpareSlots(ruleset, sheet.skills) : sheet.skills);
  const people = ruleset.peoples.find(({ id }) => id === sheet.people)?.name;
  const empty = ruleset.categories.filter(({ id }) => !filled.some((other) => other.id === id));
  const categories = [...filled, ...empty.map(({ id, name }) => ({ id, name, skills: [] }))];
  const big = 'font-serif text-[16pt] font-semibold';
  return (
    <div data-printout className="hidden space-y-3 text-[9.5pt] print:block">
      <div className="flex gap-2">
        <Box label={`${ruleset.name} · Name`} className={`grow ${big}`}>
          {character?.name}
        </Box>
        {ruleset.peoples.length > 0 && (
          <Box label="People" className={`min-w-32 ${big}`}>
            {character && (people ?? (hasOrdinaryFolk(ruleset) && ORDINARY_FOLK))}
          </Box>
        )}
        {usesPoints(ruleset) && (
          <Box label={ruleset.words.points} className={`w-24 ${big}`}>
            {character?.points}
          </Box>
        )}
        <Box label="Wounds" className={`w-24 ${big}`}>
          {character?.wounds || undefined}
        </Box>
      </div>
      <div className="flex flex-wrap gap-2 text-center *:min-w-fit *:grow *:basis-20">
        {ruleset.attributes.map((attribute) => (
          <Box key={attribute.id} label={attribute.name} className={big}>
            {character && scoreText(ruleset, fullScore(sheet, attribute))}
          </Box>
        ))}
      </div>
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {ruleset.tracks.map((track) => {
          const size = character ? sizeOfTrack(character, track) : track.max;
          return (
            <Box key={track.id} label={track.name}>
              {character && `${trackReading(character, track)} `}of {size}
              {size <= MOST_BOXES && <Boxes size={size} filled={0} />}
            </Box>
          );
        })}
      </div>
      <div className="columns-2 gap-5 text-[8.5pt] empty:hidden">
        {ruleset.moves.map((move) => (
          <div key={move.id} className="break-inside-avoid pb-2">
            <p>
              <bdi className="font-serif text-[10pt] font-semibold">{move.name}</bdi> (
              {isolated(moveStatText(ruleset, move))}) <bdi>{move.trigger}</bdi>
            </p>
            <MoveResults ruleset={ruleset} move={move} />
          </div>
        ))}
      </div>
      <div className="columns-3 gap-5">
        {categories.map(({ id, name, skills }) => {
          const modifier = character ? categoryModifier(ruleset, { sheet, wounds: 0 }, id) : 0;
          return (
            <ul key={id} className={`pb-2 ${categories.length > 2 ? 'break-inside-avoid' : ''}`}>
              <li className="font-serif text-[11pt] font-semibold">
                {name} {modifier !== 0 && signed(modifier)}
              </li>
              {skills.map((skill, index) => (
                <Line
                  key={index}
                  label={skillLabel(ruleset, skill)}
                  score={skill.level === 0 ? '' : character ? scoreText(ruleset, skill.level) : `(${skill.level})`}
                />
              ))}
              {Array.from({ length: Math.floor(SPARE_LINES / categories.length) }, (_, index) => (
                <Line key={index} />
              ))}
            </ul>
          );
        })}
      </div>
      <div className="grid min-h-24 grid-cols-[1fr_2fr_2fr] gap-2">
        <Box label="Conditions">{character?.conditions.map(isolated).join(', ')}</Box>
        <Box label="Items and gear">
          {character && [character.items.map(itemText).join('; '), character.gear].filter(Boolean).join('\n')}
        </Box>
        <Box label="Description">{character?.description}</Box>
      </div>
    </div>
  );
}
