import { useView } from '@/table/table';
import { OpenButton } from '@/ui/open-button';
import type { Id } from '@plotpoint/protocol';
import { Plus, Swords } from 'lucide-react';
import { PrepareCallDialog, PrepareContestDialog } from './preparing';
import { SavedRows, type Saved } from './saved-rows';

/** The calls and contests of a scene, or those of none. */
export function useSavedFor(scene: Id | undefined): Saved[] {
  const calls = useView((view) => view.savedCalls);
  const contests = useView((view) => view.savedContests);
  return [...calls, ...contests].filter((saved) => saved.scene === scene);
}

export function PreparedCalls({ scene }: { scene: Id }) {
  const all = useSavedFor(scene);
  return (
    <div className="stack gap-1">
      <SavedRows label="Prepared calls" all={all} />
      <div className="wrap gap-0 text-sm">
        <OpenButton look="quiet" icon={Plus} dialog={<PrepareCallDialog scene={scene} />}>
          Add a call
        </OpenButton>
        <OpenButton look="quiet" icon={Swords} dialog={<PrepareContestDialog scene={scene} />}>
          Add a contest
        </OpenButton>
      </div>
    </div>
  );
}
