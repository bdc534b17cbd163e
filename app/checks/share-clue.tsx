import { ActButton } from '@/table/actions';
import { useView } from '@/table/table';
import type { Id, Line } from '@plotpoint/protocol';
import { Share2 } from 'lucide-react';

const isPublic = (feed: Line[], clue: Id) =>
  feed.some((line) => line.kind === 'clue' && line.shares !== undefined && [line.id, line.shares].includes(clue));

export const ShareClue = ({ clue }: { clue: Id }) =>
  useView(({ feed }) => !isPublic(feed, clue)) && (
    <ActButton icon={Share2} className="text-sm" order={{ type: 'shareClue', clue }}>
      Share with everyone
    </ActButton>
  );
