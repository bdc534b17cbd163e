import { useRuleset, useView } from '@/table/table';
import { Token } from '@/ui/token';
import type { Id } from '@plotpoint/protocol';
import { figure, usesPoints } from '@plotpoint/rules';
import { useState } from 'react';

const MOST_TOKENS = 5;

/** The number changes at once, and tokens fall out of it, or into it, afterwards. */
export function Purse({ character, named }: { character: Id; named?: boolean }) {
  const ruleset = useRuleset();
  const points = useView((view) => view.characters[character]?.points ?? 0);
  const [last, setLast] = useState({ points, change: 0 });
  if (points !== last.points) setLast({ points, change: points - last.points });
  if (!usesPoints(ruleset) && points === 0) return null;
  const moving = Math.min(MOST_TOKENS, Math.abs(last.change));

  return (
    <span
      data-testid="purse"
      className="relative inline-flex shrink-0 items-center gap-1.5 font-serif text-xl font-semibold"
    >
      <Token />
      {Array.from({ length: moving }, (_, index) => (
        <Token
          key={`${points} ${index}`}
          style={{ animationDelay: `${index * 110}ms` }}
          onAnimationEnd={index === moving - 1 ? () => setLast({ points, change: 0 }) : undefined}
          className={`pointer-events-none absolute left-0 z-10 opacity-0 ${last.change < 0 ? 'animate-leave' : 'animate-arrive'}`}
        />
      ))}
      {figure(points)}{' '}
      <span className={named ? 'hint font-sans max-sm:sr-only' : 'sr-only'}>
        {points === 1 ? ruleset.words.point : ruleset.words.points}
      </span>
    </span>
  );
}
