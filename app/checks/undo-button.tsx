import { ActButton } from '@/table/actions';
import { useRuleset, useSend, useView } from '@/table/table';
import type { ButtonProps } from '@/ui/button';
import { ConfirmButton } from '@/ui/confirm';
import { Names } from '@/ui/names';
import { undoScopeOf, type Id } from '@plotpoint/protocol';
import { pointsText } from '@plotpoint/rules';

/** Undoes at a tap what touches one character. If it covers several, it says so first. */
export function UndoButton({ target, ...button }: Omit<ButtonProps, 'onClick'> & { target: Id }) {
  const send = useSend();
  const coversSeveral = useView((view) => undoScopeOf(view, target).names.length > 1);
  const order = { type: 'undo', target } as const;
  if (!coversSeveral) return <ActButton order={order} {...button} />;
  return (
    <ConfirmButton
      question="Undo it for all of them?"
      consequence={<Scope target={target} />}
      yes="Undo for all"
      onConfirm={() => send(order)}
      {...button}
    />
  );
}

function Scope({ target }: { target: Id }) {
  const ruleset = useRuleset();
  const view = useView((view) => view);
  const { names, points } = undoScopeOf(view, target);
  const purses = `In all, it ${points > 0 ? 'gives' : 'takes'} back ${pointsText(ruleset, Math.abs(points))}.`;
  return (
    <>
      This undo covers <Names names={names} />. {points !== 0 && purses}
    </>
  );
}
