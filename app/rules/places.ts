import { isolated } from '@/ui/names';
import type { FieldPath, Ruleset } from '@plotpoint/rules';
import { ruleAt } from '@plotpoint/rules/changes';

/** Where a key of the file is not what the form calls it. */
const wordsFor: Partial<Record<string, string>> = {
  categories: 'Skills',
  skills: '',
  groups: '',
  words: 'Names',
  tags: 'Special rolls',
  everyFace: 'Face',
  count: 'Number of dice',
  successFrom: 'A success from',
  hasDifficulty: 'A check has a difficulty',
  grades: 'Outcomes',
  from: 'Starts at',
  buys: 'Spending',
  cost: 'Price',
  amount: 'Bonus',
  topUp: 'Top purses up to',
  lowestScore: 'Scores go down to',
  max: 'Maximum',
  woundsTrack: 'Wounds first use up',
  woundLimit: 'Down after this many wounds',
  trigger: 'When it is made',
  results: '',
  minimum: 'Lowest',
  code: 'Short form',
  covers: 'What it stands for',
  growthPrice: 'Price of a level in play',
  ratingNames: 'Names of levels',
  attributeRaises: 'Attribute prices',
  skillSteps: 'Skill prices',
  woundsReduce: 'Wounds come off',
  untrainedFails: 'A skill at level 0 always fails',
};

const spelled = (key: string) =>
  key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (letter) => letter.toUpperCase());

const nameOf = (thing: unknown) =>
  typeof thing === 'object' && thing && 'name' in thing && typeof thing.name === 'string' ? thing.name : undefined;

/** "Attributes › Luck › Base", for a path with ids or with indexes. */
export function placeText(rules: Ruleset, path: FieldPath) {
  let value: unknown = rules;
  const steps = path.map((key) => {
    value = typeof key === 'number' && Array.isArray(value) ? value[key] : ruleAt(value, [String(key)]);
    return nameOf(value) ?? (typeof key === 'number' ? '' : (wordsFor[key] ?? spelled(key)));
  });
  return steps.filter(Boolean).map(isolated).join(' › ');
}

export function valueText(value: unknown): string {
  if (value === undefined) return 'removed';
  if (value === null || value === '') return 'nothing';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'string' || typeof value === 'number') return isolated(String(value));
  return Array.isArray(value) ? value.map((item) => valueText(nameOf(item) ?? item)).join(', ') : 'changed';
}
