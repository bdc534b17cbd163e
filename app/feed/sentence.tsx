import { useRuleset } from '@/table/table';
import { withNames } from '@/ui/names';
import { sentenceOf, type Line } from '@plotpoint/protocol';

export function Sentence({ line }: { line: Line }) {
  const ruleset = useRuleset();
  return withNames((isolate) => sentenceOf(ruleset, line, isolate));
}
