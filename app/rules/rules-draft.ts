import { useSeatStored } from '@/table/seat-storage';
import { useRuleset } from '@/table/table';
import type { Ruleset } from '@plotpoint/rules';
import { hasPlace, ruleAt, ruleChangesBetween, withRuleChanges, type RuleChange } from '@plotpoint/rules/changes';
import { useState } from 'react';

const isAt = (a: RuleChange, b: RuleChange) => a.path.join('/') === b.path.join('/');

/** The draft holds only what was changed, and lies over the rules in force, so another GM's changes show through it. */
export function useRulesDraft() {
  const inForce = useRuleset();
  const [stored = [], store] = useSeatStored<RuleChange[]>('localStorage', 'rules');
  const applied = withRuleChanges(inForce, stored);
  const clashes = applied.clashes.filter((clash) => hasPlace(applied.changed, clash));
  // The form changes values and never the shape. Whether they are valid is checked before they are used.
  const withTheirs = applied.changed as Ruleset;
  // Until the question is answered the form shows what was typed, which may be under the caret.
  const insisted = clashes.map((clash) => ({ ...clash, before: ruleAt(withTheirs, clash.path) }));
  const rules = withRuleChanges(withTheirs, insisted).changed as Ruleset;
  const [dropped, setDropped] = useState<RuleChange[]>([]);
  function drop(next: RuleChange[] | undefined) {
    // Looking through several presets in a row still leads back to what was typed.
    if (dropped.length === 0) setDropped(stored);
    store(next);
  }
  return {
    inForce,
    rules,
    isChanged: rules !== inForce || applied.clashes.length > 0,
    clashes,
    /** Changes to things that someone else has removed. */
    orphans: applied.clashes.filter((clash) => !clashes.includes(clash)),
    change: (part: Partial<Ruleset>) => {
      const next = ruleChangesBetween(inForce, { ...rules, ...part });
      setDropped([]);
      store(
        next.map((change) => ({ ...(clashes.find((clash) => isAt(clash, change)) ?? change), after: change.after })),
      );
    },
    replace: (next: Ruleset) => drop(ruleChangesBetween(inForce, next)),
    discard: () => drop(undefined),
    /** Brings back the changes that a preset, a file or a discard has just done away with. */
    restore:
      dropped.length > 0 &&
      (() => {
        store(dropped);
        setDropped([]);
      }),
    keepMine: () => store(ruleChangesBetween(inForce, rules)),
    takeTheirs: () => store(ruleChangesBetween(inForce, withTheirs)),
    forget: () => store(undefined),
  };
}
