import { Badge } from '@/ui/sections';
import { dayText, timeText } from '@/ui/time';
import type { Line } from '@plotpoint/protocol';
import {
  Award,
  Dices,
  HeartCrack,
  Lightbulb,
  Map as MapIcon,
  Megaphone,
  MessageCircle,
  Pencil,
  Sprout,
  Target,
  Undo2,
  Dot,
  Package,
  type LucideIcon,
} from 'lucide-react';
import { memo, type ComponentType } from 'react';
import { LineBody } from './line-body';

const icons: Record<Line['kind'], LucideIcon> = {
  call: Megaphone,
  result: Target,
  clue: Lightbulb,
  award: Award,
  request: Sprout,
  advance: Sprout,
  edit: Pencil,
  health: HeartCrack,
  undo: Undo2,
  roll: Dices,
  say: MessageCircle,
  handout: MapIcon,
  item: Package,
  notice: Dot,
};

export const FeedLine = memo(function FeedLine({
  line,
  Action,
}: {
  line: Line;
  Action?: ComponentType<{ line: Line }>;
}) {
  const Icon = icons[line.kind];
  return (
    <li className="group relative flex gap-2 py-1.5" title={`${dayText(line.at)}, ${timeText(line.at)}`}>
      <Icon className="mt-0.5 text-sm text-edge" />
      <div className="grow overflow-hidden">
        {line.struck ? (
          <>
            <del className="block grayscale **:line-through">
              <LineBody line={line} />
            </del>
            <Badge>undone</Badge>
          </>
        ) : (
          <LineBody line={line} />
        )}
      </div>
      {Action && <Action line={line} />}
    </li>
  );
});

export const FeedLines = ({ lines }: { lines: Line[] }) => (
  <ol>
    {lines.map((line) => (
      <FeedLine key={line.id} line={line} />
    ))}
  </ol>
);
