import { useRuleset } from '@/table/table';
import { usesPoints } from '@plotpoint/rules';

/** What can be typed, in this game's own stats. */
export function Examples() {
  const ruleset = useRuleset();
  const stat = ruleset.attributes[0]?.name.toLowerCase() ?? 'climb';
  const examples = {
    [`party ${stat} ${ruleset.defaultDifficulty ?? 5} hidden`]:
      'A call: who, the stat, the difficulty, a bonus and its secrecy in any order, then a reason',
    [`Ada ${stat} vs Guard`]: 'A contest between two characters',
    ...(usesPoints(ruleset) && { 'party +2 clever plan': 'An award, to the party or to anyone by name' }),
    [`Guard x3 ${stat} 3 as a guard`]: 'Extras, and what players call them',
    ferry: 'Any scene, handout, character, prepared call, item or note',
  };
  return (
    <dl className="grid items-baseline gap-x-4 px-3 text-sm sm:grid-cols-[auto_1fr] sm:gap-y-1">
      {Object.entries(examples).map(([line, meaning]) => (
        <div key={line} className="contents">
          <dt className="font-semibold">
            <bdi>{line}</bdi>
          </dt>
          <dd className="hint max-sm:mb-1.5">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
