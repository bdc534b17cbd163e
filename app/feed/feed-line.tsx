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
import { memo, type ComponentType, type ReactNode } from 'react';
import { withCluesJoined } from './entries';
import { isBlow, LineBody } from './line-body';
import { AttemptFace, SpeakerFace } from './line-face';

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

/** What the whole feed adds to an entry. */
export interface Trimmings {
  showsTime?: boolean;
  Action?: ComponentType<{ line: Line }>;
}

export const Time = ({ at }: { at: number }) => (
  <time dateTime={new Date(at).toISOString()} title={dayText(at)} className="float-right mt-0.5 ml-2 text-xs text-soft">
    {timeText(at)}
  </time>
);

export const Struck = ({ isStruck, children }: { isStruck?: boolean; children: ReactNode }) => (
  <div className="grow">
    {isStruck ? (
      <>
        <del className="block grayscale **:line-through">{children}</del>
        <Badge>undone</Badge>
      </>
    ) : (
      children
    )}
  </div>
);

/** Whoever a line is by or about, or else a sign of its kind. */
export function LineMark({ line }: { line: Line }) {
  if (line.kind === 'result') return <AttemptFace id={line.character} attempt={line} className="size-8" />;
  if ('as' in line && line.as !== undefined) return <SpeakerFace seat={line.seat} as={line.as} className="size-8" />;
  const Icon = isBlow(line) ? HeartCrack : icons[line.kind];
  return (
    <span className={`grid h-5 w-8 shrink-0 place-items-center text-sm ${isBlow(line) ? 'text-bad' : 'text-edge'}`}>
      <Icon />
    </span>
  );
}

export const FeedLine = memo(function FeedLine({ line, showsTime, Action }: { line: Line } & Trimmings) {
  return (
    <li className="group relative flex gap-2 px-2 py-1.5" title={`${dayText(line.at)}, ${timeText(line.at)}`}>
      <LineMark line={line} />
      <Struck isStruck={line.struck}>
        {showsTime && <Time at={line.at} />}
        <LineBody line={line} />
      </Struck>
      {Action && <Action line={line} />}
    </li>
  );
});

export const FeedLines = ({ lines }: { lines: Line[] }) => (
  <ol>
    {withCluesJoined(lines).map((line) => (
      <FeedLine key={line.id} line={line} />
    ))}
  </ol>
);
