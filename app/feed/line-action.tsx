import { UndoButton } from '@/checks/undo-button';
import { useRuleset, useSend } from '@/table/table';
import { ConfirmButton } from '@/ui/confirm';
import { sentenceOf, type Line } from '@plotpoint/protocol';
import { Trash2, Undo2 } from 'lucide-react';

const className =
  '-my-1.5 self-start text-soft! group-focus-within:opacity-100 group-hover:opacity-100 pointer-fine:opacity-0';

/** What the GM can do about a line. */
export function LineAction({ line }: { line: Line }) {
  const ruleset = useRuleset();
  const send = useSend();
  if (line.kind === 'say') {
    return (
      <ConfirmButton
        {...{ look: 'quiet', icon: Trash2, className, label: 'Remove this line' }}
        question="Remove this line?"
        consequence="It leaves everyone’s feed and every export of the log."
        yes="Remove"
        onConfirm={() => send({ type: 'removeLine', line: line.id })}
      />
    );
  }
  const isAside = line.kind === 'call' || line.kind === 'clue' || line.kind === 'notice';
  if (line.about === undefined || line.struck || isAside) return null;
  const label = `Undo: ${sentenceOf(ruleset, line)}`;
  return <UndoButton {...{ look: 'quiet', icon: Undo2, className, label }} title="Undo" target={line.about} />;
}
