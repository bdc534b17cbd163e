import { turnsOf } from '@/fight/lineup';
import { packText } from '@/fight/turn-text';
import { Face, Portrait, tintOf } from '@/pictures/portrait';
import { gaugeOf } from '@/sheet/health-mark';
import { Purse } from '@/sheet/purse';
import { useRuleset, useView } from '@/table/table';
import { Names, withNames } from '@/ui/names';
import type { Character, Fight, Fighter } from '@plotpoint/protocol';
import { blowsOf, isDown, statLabel } from '@plotpoint/rules';
import { Heart, HeartCrack, Hourglass, Swords, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { partyOnStage } from './cues';

const MOST_HEARTS = 6;
const MOST_CONDITIONS = 3;
const MOST_TURNS = 8;
const MOST_FACES = 5;

/** A medal with a sign at its foot. One who is down is greyed and crossed out. */
const Marked = ({ isOut, sign, children }: { isOut: boolean; sign?: ReactNode; children: ReactNode }) => (
  <span className="relative shrink-0">
    <span className={`block ${isOut ? 'brightness-60 grayscale' : ''}`}>{children}</span>
    {isOut ? <X strokeWidth={2.5} className="absolute inset-0 size-full! text-bad" /> : sign}
  </span>
);

const signClass = 'absolute -right-1 -bottom-1 box-content rounded-full p-0.5';

export function Party() {
  const { shown, more } = partyOnStage(useView((view) => view));
  return (
    <ul aria-label="The party" className="flex flex-wrap justify-center gap-2">
      {shown.map((character) => (
        <Member key={character.id} character={character} />
      ))}
      {more > 0 && <li className="self-center panel px-4 py-1 text-xl">and {more} more</li>}
    </ul>
  );
}

function Member({ character }: { character: Character }) {
  const ruleset = useRuleset();
  const { id, name, conditions } = character;
  const isCalled = useView(({ checks }) =>
    Object.values(checks).some(({ results }) => results[id]?.status === 'pending'),
  );
  const isActing = useView(({ fight }) => fight?.acting.includes(id));
  const isOut = isDown(ruleset, character);
  const { taken: wounds, most = Infinity } = blowsOf(ruleset, character);
  const gauge = gaugeOf(ruleset, character).long;
  const hidden = conditions.length - MOST_CONDITIONS;
  return (
    <li
      style={tintOf(character)}
      className={`relative row max-w-72 min-w-48 flex-1 gap-3 panel border-b-4 border-b-(--look) py-2 pr-3 pl-2 ${isCalled || isActing ? 'outline-2 outline-accent' : ''}`}
    >
      {wounds > 0 && <span key={wounds} className="absolute inset-0 animate-flash rounded-[inherit]" />}
      <Marked isOut={isOut} sign={isCalled && <Hourglass className={`${signClass} bg-accent text-on-accent`} />}>
        <Portrait of={character} className="size-14" />
      </Marked>
      <div className="grow">
        <bdi className="block truncate text-left font-serif text-xl font-semibold">{name}</bdi>
        {isCalled && <span className="sr-only">to answer</span>}
        <p className="wrap gap-x-3 gap-y-0">
          <Purse character={id} />{' '}
          {isOut ? (
            <strong className="text-lg text-bad">Down</strong>
          ) : most <= MOST_HEARTS ? (
            <span role="img" aria-label={gauge} className="flex text-sm text-bad">
              {Array.from({ length: most }, (_, index) => (
                <Heart key={index} className={index < most - wounds ? 'fill-current' : 'text-edge'} />
              ))}
            </span>
          ) : (
            wounds > 0 && <strong className="text-bad">{gauge}</strong>
          )}
        </p>
        {conditions.length > 0 && (
          <p className="truncate leading-tight text-soft">
            <Names names={[...conditions.slice(0, MOST_CONDITIONS), ...(hidden > 0 ? [`${hidden} more`] : [])]} />
          </p>
        )}
      </div>
    </li>
  );
}

const namesOf = (fighters: Fighter[]) => packText(fighters.map(({ name }) => name));

const Faces = ({ fighters, className }: { fighters: Fighter[]; className: string }) =>
  fighters.slice(0, MOST_FACES).map(({ id, name, health }) => (
    <Marked
      key={id}
      isOut={health === 'down'}
      sign={health === 'hurt' && <HeartCrack className={`${signClass} bg-paper text-sm text-bad`} />}
    >
      <Face id={id} name={name} className={className} />
    </Marked>
  ));

function healthText(fighters: Fighter[]) {
  const count = (health: string) => fighters.filter((fighter) => fighter.health === health).length;
  const counted = ['hurt', 'down'].filter(count);
  return counted.map((health) => (fighters.length > 1 ? `${count(health)} ${health}` : health)).join(', ');
}

/** A long order shows the stretch that begins just before whoever acts. */
export function Order({ fight }: { fight: Fight }) {
  const turns = turnsOf(fight);
  const now = turns.findIndex((fighters) => fighters.some(({ id }) => id === fight.turn));
  const from = Math.max(0, Math.min(now - 1, turns.length - MOST_TURNS));
  const shown = turns.slice(from, from + MOST_TURNS);
  return (
    <section className="panel p-2">
      <h2 className="row px-2 pb-1 text-2xl">
        Round {fight.round} <span className="flourish" />
      </h2>
      <ol aria-label="Turn order" start={from + 1}>
        {shown.map((fighters) => {
          const isNow = fighters === turns[now];
          const isSpent = fighters.every(({ acted, health }) => acted ?? health === 'down');
          return (
            <li
              key={fighters[0]?.id}
              aria-current={isNow}
              className={`wrap gap-x-2 gap-y-0 rounded-xl border-l-4 px-2 py-1 transition-colors ${isNow ? 'border-accent bg-glow' : 'border-transparent'}`}
            >
              <span className={`flex gap-1 ${fighters.length > 1 ? 'w-full' : ''}`}>
                <Faces fighters={fighters} className="size-9" />
              </span>
              <span className="flex-1 leading-none">
                <span
                  className={`line-clamp-2 font-serif text-xl leading-6 font-semibold ${isSpent && !isNow ? 'text-soft' : ''}`}
                >
                  {namesOf(fighters)}
                </span>{' '}
                <span className="font-semibold text-bad">{healthText(fighters)}</span>
              </span>
            </li>
          );
        })}
      </ol>
      {shown.length < turns.length && <p className="px-3 text-soft">and {turns.length - shown.length} more</p>}
    </section>
  );
}

/** Whose turn it is, while nothing is being rolled. It keeps to the top where there is a picture to be seen. */
export function Turn({ fight, isAside }: { fight: Fight; isAside: boolean }) {
  const ruleset = useRuleset();
  const acting = fight.order.filter(({ id }) => fight.acting.includes(id));
  const declared = fight.declared.find(({ character }) => fight.acting.includes(character));
  const target = fight.order.find(({ id }) => id === declared?.target);
  if (acting.length === 0) return null;
  return (
    <div
      key={fight.turn}
      className={`mx-auto w-fit max-w-full animate-enter panel ${isAside ? 'row mb-auto gap-4 py-3 pr-8 pl-4' : 'stack items-center px-12 py-6 text-center'}`}
    >
      <span className="row shrink-0 gap-4">
        <span className="flex -space-x-3">
          <Faces fighters={acting} className={isAside ? 'size-16' : 'size-28'} />
        </span>
        {target && !isAside && (
          <>
            <Swords className="text-4xl text-gold" />
            <Faces fighters={[target]} className="size-28" />
          </>
        )}
      </span>
      <p className="max-w-full">
        <span className="eyebrow block text-base text-accent">To act</span>{' '}
        <span className="block truncate font-serif text-4xl leading-tight font-semibold">{namesOf(acting)}</span>{' '}
        {declared && target && (
          <span className="block truncate text-xl text-soft">
            {withNames((isolate) => `${isolate(statLabel(ruleset, declared.stat))} against ${isolate(target.name)}`)}
          </span>
        )}
      </p>
    </div>
  );
}
