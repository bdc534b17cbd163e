import { useCharacter, useRuleset } from '@/table/table';
import type { Id } from '@plotpoint/protocol';
import { blowsOf, isDown, isGravelyHurt } from '@plotpoint/rules';
import { HeartCrack } from 'lucide-react';
import { useEffect, useState } from 'react';
import { standingText } from './health';

const SHOWN_MS = 4000;

/** A wound lands: the screen's edge flashes, and it is said in words for a moment. Nothing moves or takes a tap. */
export function Blow({ id }: { id: Id }) {
  const ruleset = useRuleset();
  const character = useCharacter(id);
  const wounds = character ? blowsOf(ruleset, character).taken : 0;
  const [last, setLast] = useState({ wounds, isFresh: false });
  if (wounds !== last.wounds) setLast({ wounds, isFresh: wounds > last.wounds });
  useEffect(() => {
    if (!last.isFresh) return;
    const timer = setTimeout(() => setLast({ ...last, isFresh: false }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [last]);
  if (!character || !last.isFresh) return null;

  const hurt = isGravelyHurt(ruleset, character) ? 'gravely wounded' : character.wounds > 0 ? 'wounded' : 'hit';
  const state = isDown(ruleset, character) ? 'down' : hurt;
  return (
    // The announcements say it to a screen reader.
    <div key={wounds} aria-hidden data-testid="blow" className="pointer-events-none fixed inset-0 z-40">
      <div className="size-full opacity-0 shadow-[inset_0_0_5rem_1rem_#b3261e] transition-opacity duration-1500 starting:opacity-100" />
      <p className="row absolute inset-x-3 top-16 mx-auto max-w-sm animate-rise gap-3 rounded-xl bg-bad px-4 py-2 text-card shadow-lifted">
        <HeartCrack className="text-2xl" />
        <span>
          <strong className="block font-serif text-lg leading-tight">
            <bdi>{character.name}</bdi> is {state}
          </strong>
          {state !== 'down' && <bdi className="text-sm">{standingText(ruleset, character)}</bdi>}
        </span>
      </p>
    </div>
  );
}
