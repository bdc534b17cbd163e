import { Sentence } from '@/table/sentence';
import { useRuleset, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Scroller } from '@/ui/scroller';
import { Badge } from '@/ui/sections';
import { canBuy, goalWords, type CheckView, type Hold, type Id, type Prompt } from '@plotpoint/protocol';
import { difficultyWord, pointsText, ratingOf } from '@plotpoint/rules';
import { Check, Hourglass, Lightbulb, Lock, Scissors } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { AnswerButtons } from './answer';
import { OutcomeRow } from './outcome';
import { ShareClue } from './share-clue';
import { AttemptTitle } from './titles';
import { isFreePass, type Finished, type Message } from './unseen';
import { useNews } from './use-news';
import { secrecyWords, summaryText } from './words';

/** Long enough for a thumb that was already on its way down. */
const GUARD_MS = 600;
const GLANCE_MS = 5000;
const MOST_RESULTS = 3;

export const TRAY_ID = 'tray';

const keyOf = ({ check, character }: Prompt | Hold) => `${check} ${character}`;
const canBeMet = (prompt: Prompt) => prompt.step !== 'pay' || canBuy(prompt);

/** Rises over the sheet with the calls that wait for this player, and keeps results until they have been seen. */
export function CallTray() {
  const { checks, prompts, holds } = useView((view) => view);
  const { results, messages, seeAll, seeResults, read } = useNews();
  const [chosen, choose] = useState<string>();

  const scroller = useRef<HTMLDivElement>(null);
  /** The button is about to go, and would drop the keyboard's focus to the top of the page. */
  const keepFocus = () => scroller.current?.focus({ preventScroll: true });
  function beforeAnswer(target: Element) {
    if (!target.closest('button:not([aria-pressed])')) return;
    seeResults();
    keepFocus();
  }

  const latest = results.slice(-MOST_RESULTS);
  const prompt = prompts.find((each) => keyOf(each) === chosen) ?? prompts.find(canBeMet) ?? prompts[0];
  const check = prompt && checks[prompt.check];
  const held = holds.filter(({ points }) => points > 0);
  const hasNews = results.length + messages.length > 0;
  const needsTap = messages.length > 0 || !results.every(isFreePass);
  if (!check && !hasNews && held.length === 0) return null;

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
          {results.length > MOST_RESULTS && (
            <p className="hint">The feed has {results.length - MOST_RESULTS} more from before these.</p>
          )}
          {latest.map((item) => (
            <ResultItem key={item.key} item={item} isLatest={!check && item === latest.at(-1)} />
          ))}
          {held.map((hold) => (
            <HeldBid key={keyOf(hold)} hold={hold} />
          ))}
          {messages.map((message) => (
            <MessageItem key={message.id} message={message} onRead={check && (() => read(message))} />
          ))}
          {prompts
            .filter((other) => other !== prompt)
            .map((other) => (
              <OtherCall
                key={keyOf(other)}
                prompt={other}
                onChoose={() => {
                  choose(keyOf(other));
                  keepFocus();
                }}
              />
            ))}
          {check && (
            <Guarded
              key={`${keyOf(prompt)} ${prompt.step} ${check.results[prompt.character]?.spent ?? 0}`}
              onTap={beforeAnswer}
            >
              <OpenCall prompt={prompt} check={check} />
            </Guarded>
          )}
          {hasNews && !needsTap && <Glance key={latest.at(-1)?.key} onSeen={seeResults} />}
          {!check && needsTap && (
            <Guarded key={`${latest.at(-1)?.key ?? ''} ${messages.at(-1)?.id ?? ''}`}>
              <Button onClick={seeAll}>Got it</Button>
            </Guarded>
          )}
        </div>
      </Scroller>
    </section>
  );
}

/** What needs no answer goes by itself, once the page has been in sight for long enough to read it. */
function Glance({ onSeen }: { onSeen: () => void }) {
  const see = useEffectEvent(onSeen);
  useEffect(() => {
    let timer: number | undefined;
    function restart() {
      clearTimeout(timer);
      if (!document.hidden) timer = window.setTimeout(see, GLANCE_MS);
    }
    restart();
    document.addEventListener('visibilitychange', restart);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', restart);
    };
  }, []);
  return null;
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

function OpenCall({ prompt, check }: { prompt: Prompt; check: CheckView }) {
  const ruleset = useRuleset();
  const result = check.results[prompt.character];
  const { secrecy, goal, dice } = check;
  const difficulty = result?.difficulty ?? check.difficulty;
  const word = difficulty !== undefined && result?.terms && difficultyWord(ruleset, difficulty, ratingOf(result.terms));
  return (
    <>
      <Heading check={check} character={prompt.character} large />
      <div className="wrap empty:hidden">
        {word && <Badge>{ruleset.fixedWords ? word : `${word} for you`}</Badge>}
        {secrecy !== 'open' && <Badge>{secrecyWords[secrecy].name} check</Badge>}
        {goal && <Badge>{goalWords[goal]}</Badge>}
      </div>
      {result?.dice && <OutcomeRow outcome={result} dice={dice} tumbles />}
      <AnswerButtons prompt={prompt} check={check} large />
    </>
  );
}

function Heading({ check, character, large }: { check: CheckView; character: Id; large?: boolean }) {
  const attack = useView(({ fight }) => fight?.attacks.find((each) => each.check === check.id));
  return (
    <div>
      <p className="hint">
        <bdi className="inline-block max-w-40 truncate align-bottom font-semibold">
          {check.results[character]?.name}
        </bdi>
        {attack && (attack.target === character ? ' is attacked' : ' attacks')}
        {check.reason && (
          <>
            {' '}
            · <bdi className="typed">{check.reason}</bdi>
          </>
        )}
      </p>
      <h2 className={large ? 'text-2xl short:text-lg' : 'text-base'}>
        <AttemptTitle check={check} character={character} />
      </h2>
    </div>
  );
}

function OtherCall({ prompt, onChoose }: { prompt: Prompt; onChoose: () => void }) {
  const check = useView((view) => view.checks[prompt.check]);
  if (!check) return null;
  return (
    <Button icon={Hourglass} className="justify-start! text-left text-sm" onClick={onChoose}>
      Also waiting: <bdi>{check.results[prompt.character]?.name}</bdi>,{' '}
      <AttemptTitle check={check} character={prompt.character} />
      {check.reason && <bdi className="hint line-clamp-1 wrap-anywhere">{check.reason}</bdi>}
    </Button>
  );
}

function HeldBid({ hold: { check, character, points } }: { hold: Hold }) {
  const ruleset = useRuleset();
  const name = useView((view) => view.checks[check]?.results[character]?.name);
  return (
    <p className="flex gap-2">
      <Lock className="mt-1" />
      <span>
        <strong>
          <bdi>{name}</bdi>’s bid is sealed.
        </strong>{' '}
        It holds {pointsText(ruleset, points)} until the other side has bid.
      </span>
    </p>
  );
}

/** While a call waits there is no “Got it”, so each has a button of its own. */
function MessageItem({ message, onRead }: { message: Message; onRead?: () => void }) {
  const Icon = message.kind === 'clue' ? Lightbulb : Scissors;
  return (
    <div className="flex items-start gap-2 rounded-lg bg-glow p-3">
      <Icon className="mt-1" />
      {message.kind === 'clue' ? (
        <div className="stack min-w-0 grow items-start gap-2">
          <p>
            <strong>{message.shares ? 'A clue, shared' : 'A clue'}: </strong>
            <bdi className="typed">{message.text}</bdi>
          </p>
          {message.shares === undefined && <ShareClue clue={message} />}
        </div>
      ) : (
        <p className="min-w-0 grow">
          <Sentence line={message} />
        </p>
      )}
      {onRead && <Button look="quiet" icon={Check} label="I have read it" className="-m-2" onClick={onRead} />}
    </div>
  );
}

function ResultItem({ item: { check, character }, isLatest }: { item: Finished; isLatest: boolean }) {
  const result = check.results[character];
  return (
    <div className={`stack gap-1 ${isLatest ? '' : 'border-b pb-2'}`}>
      <Heading check={check} character={character} />
      <div className={isLatest ? 'text-2xl' : ''}>
        {result && <OutcomeRow outcome={result} dice={check.dice} contest={check.contest} tumbles={isLatest} />}
      </div>
      {check.summary?.met !== undefined && <p className="font-semibold">{summaryText(check.summary)}</p>}
    </div>
  );
}
