import { later } from '@/browser/later';
import { useRuleset } from '@/table/table';
import { useOverlays } from '@/ui/overlays';
import { Section } from '@/ui/sections';
import type { Id } from '@plotpoint/protocol';
import { statLabel, type Move, type Ruleset } from '@plotpoint/rules';

const MoveDialog = later(() => import('./move-dialog'));

export const moveStatText = (ruleset: Ruleset, { stat }: Move) => (stat ? statLabel(ruleset, stat) : 'Any stat');

export function Moves({ id }: { id: Id }) {
  const ruleset = useRuleset();
  const { open } = useOverlays();
  if (ruleset.moves.length === 0) return null;
  return (
    <Section title="Moves">
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(9rem,1fr))] gap-1.5">
        {ruleset.moves.map((move) => (
          <li key={move.id} className="grid">
            <button
              type="button"
              className="target rounded-lg border bg-card px-3 py-1.5 text-left leading-tight shadow-card hover:bg-sunk"
              onClick={() => open(<MoveDialog id={id} move={move.id} />)}
            >
              <bdi className="font-semibold">{move.name}</bdi>{' '}
              <bdi className="hint block">{moveStatText(ruleset, move)}</bdi>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
