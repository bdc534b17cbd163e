import { useRuleset } from '@/table/table';
import { withNames } from '@/ui/names';
import type { CheckView, Id } from '@plotpoint/protocol';
import type { Terms } from '@plotpoint/rules';
import { attemptTitle, callTitle, termsTitle, type Called } from './words';

export function CallTitle({ call }: { call: Called }) {
  const ruleset = useRuleset();
  return withNames((isolate) => callTitle(ruleset, call, isolate));
}

export function AttemptTitle({ check, character }: { check: CheckView; character: Id }) {
  const ruleset = useRuleset();
  return withNames((isolate) => attemptTitle(ruleset, check, character, isolate));
}

export function TermsTitle({ terms }: { terms: Terms | undefined }) {
  const ruleset = useRuleset();
  return withNames((isolate) => termsTitle(ruleset, terms, undefined, isolate));
}
