import { withNames } from '@/ui/names';
import { sentenceOf, type Line } from '@plotpoint/protocol';
import { useRuleset } from './table';

export function Sentence({ line }: { line: Line }) {
  const ruleset = useRuleset();
  return withNames((isolate) => sentenceOf(ruleset, line, isolate));
}
