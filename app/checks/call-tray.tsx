import { useSeatStored } from '@/table/seat-storage';
import { useRuleset, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Scroller } from '@/ui/scroller';
import { Badge } from '@/ui/sections';
import { goalWords, type CheckView, type Id, type Prompt } from '@plotpoint/protocol';
import { difficultyWord, ratingOf } from '@plotpoint/rules';
import { Lightbulb } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { AnswerButtons } from './answer';
import { OutcomeRow } from './outcome';
import { newsOf, type News } from './unseen';
import { attemptTitle, secrecyWords } from './words';

/** Long enough for a thumb that was already on its way down. */
const GUARD_MS = 600;
const MOST_NEWS = 3;

export const TRAY_ID = 'tray';

/** Rises over the sheet with the calls that wait for this player, and keeps results until they have been seen. */
export function CallTray() {
  const { you, characters, checks, feed, prompts } = useView((view) => view);
  const [seen, setSeen] = useSeatStored<string[]>('localStorage', 'seen');
  const news = newsOf({ you, characters, checks, feed });
  const markSeen = () => setSeen(news.map(({ key }) => key));
  // On a new device, what happened before is history and not news.
  useEffect(() => {
    if (!seen) markSeen();
  });

  const scroller = useRef<HTMLDivElement>(null);
  /** The button is about to go, and would drop the keyboard's focus to the top of the page. */
  function beforeAnswer(target: Element) {
    if (!target.closest('button:not([aria-pressed])')) return;
    markSeen();
    scroller.current?.focus({ preventScroll: true });
  }

  const allUnseen = seen ? news.filter(({ key }) => !seen.includes(key)) : [];
  const unseen = allUnseen.slice(-MOST_NEWS);
  const [prompt] = prompts;
  const check = prompt && checks[prompt.check];
  if (!check && unseen.length === 0) return null;

  return (
    <section
      aria-label="Your call"
      className="z-10 shrink-0 animate-rise rounded-t-2xl border-t-2 border-accent bg-card shadow-lifted"
    >
      <Scroller
        ref={scroller}
        id={TRAY_ID}
        label="Calls and results"
        className="flex max-h-[55dvh] flex-col-reverse short:max-h-[38dvh]"
      >
        <div className="stack mx-auto w-full max-w-xl shrink-0 p-4 pb-3 short:py-2">
          {allUnseen.length > MOST_NEWS && (
            <p className="hint">The feed has {allUnseen.length - MOST_NEWS} more from before these.</p>
          )}
          {unseen.map((item) => (
            <NewsItem key={item.key} item={item} isLatest={!check && item === unseen.at(-1)} />
          ))}
          {check ? (
            <Guarded key={JSON.stringify([check.id, prompt.character, prompt.step])} onTap={beforeAnswer}>
              <Call prompt={prompt} check={check} more={prompts.length - 1} />
            </Guarded>
          ) : (
            <Guarded key={unseen.at(-1)?.key}>
              <Button onClick={markSeen}>Got it</Button>
            </Guarded>
          )}
        </div>
      </Scroller>
    </section>
  );
}

/** Ignores taps in its first moment, so that a scrolling thumb or a double tap spends nothing. */
function Guarded({ onTap, children }: { onTap?: (target: Element) => void; children: ReactNode }) {
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <fieldset
      disabled={!isReady}
      onClickCapture={({ target }) => target instanceof Element && onTap?.(target)}
      className="stack gap-2 **:transition-opacity short:gap-1"
    >
      {children}
    </fieldset>
  );
}

function Call({ prompt, check, more }: { prompt: Prompt; check: CheckView; more: number }) {
  const ruleset = useRuleset();
  const result = check.results[prompt.character];
  const { difficulty, secrecy, goal, dice } = check;
  const word = difficulty !== undefined && result?.terms && difficultyWord(ruleset, difficulty, ratingOf(result.terms));
  return (
    <>
      <Heading check={check} character={prompt.character} large />
      <div className="wrap empty:hidden">
        {word && <Badge>{word} for you</Badge>}
        {secrecy !== 'open' && <Badge>{secrecyWords[secrecy].name} check</Badge>}
        {goal && <Badge>{goalWords[goal]}</Badge>}
        {more > 0 && <Badge>{more} more after this</Badge>}
      </div>
      {result?.dice && <OutcomeRow outcome={result} sides={dice?.sides} tumbles />}
      <AnswerButtons prompt={prompt} check={check} large />
    </>
  );
}

function Heading({ check, character, large }: { check: CheckView; character: Id; large?: boolean }) {
  const ruleset = useRuleset();
  return (
    <div>
      <p className="hint">
        <bdi className="inline-block max-w-40 truncate align-bottom font-semibold">
          {check.results[character]?.name}
        </bdi>
        {check.reason && <span className="typed"> · {check.reason}</span>}
      </p>
      <h2 className={large ? 'text-2xl short:text-lg' : 'text-base'}>{attemptTitle(ruleset, check, character)}</h2>
    </div>
  );
}

function NewsItem({ item, isLatest }: { item: News; isLatest: boolean }) {
  if ('clue' in item) {
    return (
      <p className="flex gap-2 rounded-lg bg-glow p-3">
        <Lightbulb className="mt-1" />
        <span className="typed">
          <strong>A clue: </strong>
          {item.clue.text}
        </span>
      </p>
    );
  }
  const { check, character } = item;
  const result = check.results[character];
  return (
    <div className={`stack gap-1 ${isLatest ? '' : 'border-b pb-2'}`}>
      <Heading check={check} character={character} />
      <div className={isLatest ? 'text-2xl' : ''}>
        {result && <OutcomeRow outcome={result} sides={check.dice?.sides} tumbles={isLatest} />}
      </div>
    </div>
  );
}
