import { useSeatStored } from '@/table/seat-storage';
import { useRuleset } from '@/table/table';
import type { Ruleset } from '@plotpoint/rules';
import { hasPlace, ruleAt, ruleChangesBetween, withRuleChanges, type RuleChange } from '@plotpoint/rules/changes';

const isAt = (a: RuleChange, b: RuleChange) => a.path.join('/') === b.path.join('/');

/** The draft holds only what was changed, and lies over the rules in force, so another GM's changes show through it. */
export function useRulesDraft() {
  const inForce = useRuleset();
  // A browser may still hold a draft as a whole ruleset.
  const [stored = [], store] = useSeatStored<RuleChange[] | Ruleset>('sessionStorage', 'rules');
  const applied = withRuleChanges(inForce, Array.isArray(stored) ? stored : ruleChangesBetween(inForce, stored));
  // The form changes values and never the shape. Whether they are valid is checked before they are used.
  const rules = applied.changed as Ruleset;
  const clashes = applied.clashes.filter((clash) => hasPlace(rules, clash));
  const changes = ruleChangesBetween(inForce, rules);
  return {
    inForce,
    rules,
    isChanged: changes.length + applied.clashes.length > 0,
    clashes,
    /** Changes to things that someone else has removed. */
    orphans: applied.clashes.filter((clash) => !clashes.includes(clash)),
    change: (part: Partial<Ruleset>) => {
      const next = ruleChangesBetween(inForce, { ...rules, ...part });
      store([...next, ...clashes.filter((clash) => !next.some((change) => isAt(change, clash)))]);
    },
    replace: (next: Ruleset) => store(ruleChangesBetween(inForce, next)),
    keepMine: () => store([...changes, ...clashes.map((clash) => ({ ...clash, before: ruleAt(rules, clash.path) }))]),
    takeTheirs: () => store(changes),
    forget: () => store(undefined),
  };
}
