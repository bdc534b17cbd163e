import { later } from '@/browser/later';
import { isTextField } from '@/browser/typing';
import { skillsByCategory } from '@/builder/skills';
import { useRuleset, useView } from '@/table/table';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Empty, Fold, Section } from '@/ui/sections';
import type { Id, View } from '@plotpoint/protocol';
import {
  blankSheet,
  categoryModifier,
  currentScore,
  fullScore,
  levelOf,
  levelWord,
  ratingOf,
  sameStat,
  scoreText,
  signed,
  skillBase,
  skillLabel,
  skillModifier,
  skillRating,
  statLabel,
  statsOf,
  termsFor,
  type Contender,
  type Skill,
  type Stat,
} from '@plotpoint/rules';
import { Plus } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Moves } from './moves';

const StatDialog = later(() => import('./stat-dialog'));
const NewSkillDialog = later(() => import('./new-skill'));
const NameSlotDialog = later(() => import('./name-slot'));

interface Props {
  id: Id;
  isOwn: boolean;
}

export function Stats({ id, isOwn }: Props) {
  const sheet = useView((view) => view.characters[id]?.sheet);
  const wounds = useView((view) => view.characters[id]?.wounds ?? 0);
  if (!sheet) return null;
  return (
    <div className="stack @container gap-4">
      <Skills {...{ id, isOwn, sheet, wounds }} />
    </div>
  );
}

const BEST_SHOWN = 8;

/** What sets a character apart from an ordinary person, highest first. */
export function BestStats({ id }: { id: Id }) {
  const ruleset = useRuleset();
  const sheet = useView((view) => view.characters[id]?.sheet);
  const wounds = useView((view) => view.characters[id]?.wounds ?? 0);
  if (!sheet) return null;
  const ordinary = blankSheet(ruleset);
  const best = statsOf(ruleset, [sheet])
    .filter((stat) => levelOf(ruleset, sheet, stat) > levelOf(ruleset, ordinary, stat))
    .map((stat) => ({ stat, rating: ratingOf(termsFor(ruleset, { sheet, wounds }, stat)) }))
    .sort((a, b) => b.rating - a.rating)
    .slice(0, BEST_SHOWN);
  if (best.length === 0) return <p className="hint">No better at anything than an ordinary person.</p>;
  return (
    <ul aria-label="Best stats" className="wrap">
      {best.map(({ stat, rating }) => (
        <li key={JSON.stringify(stat)}>
          <StatButton id={id} isOwn stat={stat} className="row border bg-card px-3 font-semibold shadow-card">
            <bdi>{statLabel(ruleset, stat)}</bdi>{' '}
            <span className="font-serif text-xl">{scoreText(ruleset, rating)}</span>
          </StatButton>
        </li>
      ))}
    </ul>
  );
}

const isCalled = ({ checks }: View, id: Id, stat: Stat) =>
  Object.values(checks).some(({ results, stat: common }) => {
    const called = results[id]?.status === 'pending' && (results[id].stat ?? common);
    return called && sameStat(called, stat);
  });

/** Lights up, and comes into sight, while a check of it is open. */
function StatButton({
  id,
  isOwn,
  stat,
  className,
  children,
}: Props & { stat: Stat; className: string; children: ReactNode }) {
  const { open } = useOverlays();
  const isLit = useView((view) => isCalled(view, id, stat));
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isLit && !isTextField(document.activeElement)) button.current?.scrollIntoView({ block: 'nearest' });
  }, [isLit]);
  return (
    <button
      ref={button}
      type="button"
      disabled={!isOwn}
      onClick={() => open(<StatDialog id={id} stat={stat} />)}
      className={`target relative w-full scroll-m-4 rounded-lg enabled:hover:bg-sunk ${className} ${isLit ? 'bg-glow! ring-2 ring-accent' : ''}`}
    >
      {children}
      {isLit && <span className="sr-only">, called</span>}
    </button>
  );
}

function Attributes({ id, isOwn, ...contender }: Props & Contender) {
  const ruleset = useRuleset();
  const { length } = ruleset.attributes;
  const columns =
    length % 5 === 0 ? '*:w-1/3 @md:*:w-1/5' : length % 3 === 0 ? '*:w-1/3 @xl:*:w-1/6' : '*:w-1/4 @xl:*:w-1/7';
  return (
    <ul aria-label="Attributes" className={`-m-0.75 flex flex-wrap justify-center ${columns}`}>
      {ruleset.attributes.map((attribute) => {
        const [current, full] = [currentScore(ruleset, contender, attribute), fullScore(contender.sheet, attribute)];
        return (
          <li key={attribute.id} className="grid min-w-fit p-0.75">
            <StatButton
              {...{ id, isOwn }}
              stat={{ attribute: attribute.id }}
              className="flex flex-col border bg-card px-0.5 py-2 shadow-card"
            >
              <bdi className="text-xs font-semibold tracking-tight text-soft">{attribute.name}</bdi>{' '}
              <span className="font-serif text-2xl font-semibold">
                {scoreText(ruleset, current)}
                {current !== full && <span className="hint font-sans"> of {full}</span>}
              </span>{' '}
              <span className="text-xs text-soft italic">{levelWord(attribute.levelWords, current)}</span>
            </StatButton>
          </li>
        );
      })}
    </ul>
  );
}

/** What the character has learned beyond its base comes first, best first. The rest is folded away. */
function Skills(props: Props & Contender) {
  const { id, isOwn, sheet } = props;
  const ruleset = useRuleset();
  const rating = (skill: Skill) => skillRating(ruleset, props, skill);
  const learned = sheet.skills
    .filter((skill) => skill.name !== '' && skill.level > skillBase(ruleset, skill))
    .sort((a, b) => rating(b) - rating(a));
  const rest = sheet.skills.filter((skill) => !learned.includes(skill));
  const rows = (skills: Skill[]) => (
    <ul
      className={`flex flex-wrap gap-1 ${ruleset.categories.length > 1 ? '*:w-[calc(50%-0.125rem)] *:not-last:grow' : '*:w-full @xl:*:w-[calc(50%-0.125rem)]'}`}
    >
      {skills.map((skill) => (
        <SkillRow key={skill.slot ?? skill.name} {...props} skill={skill} />
      ))}
    </ul>
  );
  return (
    <>
      <Section
        title="Good at"
        aside={
          isOwn && (
            <OpenButton look="quiet" icon={Plus} className="text-sm" dialog={<NewSkillDialog id={id} />}>
              New skill
            </OpenButton>
          )
        }
      >
        {learned.length > 0 ? (
          <div className="card p-1.5">{rows(learned)}</div>
        ) : (
          <Empty>No skill stands out yet. They can be learned in play.</Empty>
        )}
      </Section>
      <Attributes {...props} />
      {isOwn && <Moves id={id} />}
      {rest.length > 0 && (
        <Fold title="Other skills" aside={rest.length}>
          <div className="gap-2 @2xl:columns-2">
            {skillsByCategory(ruleset, rest).map(({ id: category, name, skills }) => {
              const modifier = categoryModifier(ruleset, props, category);
              return (
                <div key={category} className="card mb-2 break-inside-avoid p-1.5">
                  {ruleset.categories.length > 1 && (
                    <h3 className="eyebrow px-2 py-1">
                      <bdi>{name}</bdi> {modifier !== 0 && <span className="text-accent">{signed(modifier)}</span>}
                    </h3>
                  )}
                  {rows(skills)}
                </div>
              );
            })}
          </div>
        </Fold>
      )}
    </>
  );
}

function SkillRow({ id, isOwn, skill, ...contender }: Props & Contender & { skill: Skill }) {
  const ruleset = useRuleset();
  const { open } = useOverlays();
  const modifier = skillModifier(ruleset, contender, skill);
  const label = skillLabel(ruleset, skill);
  const className = `row gap-1.5 bg-paper/70 px-2 text-left leading-tight ${skill.level > skillBase(ruleset, skill) ? 'font-semibold' : 'text-soft'}`;
  const score = (
    <>
      <span className="hint ml-auto shrink-0">
        {modifier === 0
          ? ruleset.dice && levelWord(ruleset.ratingNames, skill.level)
          : `${skill.level}${signed(modifier)} =`}
      </span>{' '}
      <span className="min-w-3 shrink-0 text-right font-serif text-xl font-semibold">
        {scoreText(ruleset, skillRating(ruleset, contender, skill))}
      </span>
    </>
  );
  return (
    // A name that half a row cannot hold takes more of it.
    <li className="grid min-w-fit">
      {skill.name === '' ? (
        <button
          type="button"
          disabled={!isOwn}
          className={`target w-full rounded-lg enabled:hover:bg-sunk ${className}`}
          onClick={() => open(<NameSlotDialog id={id} skill={skill} />)}
        >
          <bdi>{label}</bdi> <span className="hint italic">unnamed</span> {score}
        </button>
      ) : (
        <StatButton {...{ id, isOwn, className }} stat={{ skill: skill.name }}>
          <bdi>{label}</bdi> {score}
        </StatButton>
      )}
    </li>
  );
}
