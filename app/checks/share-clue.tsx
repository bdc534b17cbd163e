import { ActButton } from '@/table/actions';
import { useView } from '@/table/table';
import type { Id, Line } from '@plotpoint/protocol';
import { Share2 } from 'lucide-react';

/** Whoever else won the same clue may have shared it. */
const isPublic = (feed: Line[], text: string) =>
  feed.some((line) => line.kind === 'clue' && line.shares !== undefined && line.text === text);

export const ShareClue = ({ clue: { id, text } }: { clue: { id: Id; text: string } }) =>
  useView(({ feed }) => !isPublic(feed, text)) && (
    <ActButton icon={Share2} className="text-sm" order={{ type: 'shareClue', clue: id }}>
      Share with everyone
    </ActButton>
  );
