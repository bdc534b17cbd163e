import { CheckCard } from '@/checks/check-card';
import { FeedLines } from '@/feed/feed-line';
import { Clocks } from '@/fight/clocks';
import { TurnOrder } from '@/fight/turn-order';
import { CharacterFace } from '@/party/character-card';
import { HandoutBody } from '@/scenes/handout';
import { useView } from '@/table/table';
import { Scroller } from '@/ui/scroller';
import { Empty, Section } from '@/ui/sections';
import { isInParty } from '@plotpoint/protocol';
import { useEffect } from 'react';
import { Banners } from './header';

const LINES_SHOWN = 8;

/** Read-only and in large type, for a television or a stream. */
export default function SharedScreen() {
  const { table, characters, checks, feed, handouts, scene: sceneId } = useView((view) => view);
  const scene = sceneId === null ? undefined : handouts[sceneId];
  const shown = Object.values(checks).filter((check, index, all) => check.open || index === all.length - 1);

  useEffect(() => {
    const { style } = document.documentElement;
    style.fontSize = 'max(1rem, 1.4vw)';
    return () => void style.removeProperty('font-size');
  }, []);

  return (
    <div className="relative flex flex-col lg:h-dvh">
      <header>
        <h1 className="truncate border-b bg-card px-5 py-2 text-2xl">{table.name}</h1>
        <Banners />
      </header>
      <main className="grid min-h-0 grow gap-5 p-5 lg:grid-cols-[3fr_2fr] lg:grid-rows-[1fr_auto]">
        <Scroller label="Now" className="stack gap-4 *:shrink-0">
          {shown.map((check) => (
            <CheckCard key={check.id} check={check} />
          ))}
          {scene && (
            <Section title={scene.title}>
              <HandoutBody handout={scene} />
            </Section>
          )}
          {!scene && shown.length === 0 && <Empty>Scenes and checks appear here as the game goes on.</Empty>}
        </Scroller>
        <Scroller label="Lately" className="stack *:shrink-0">
          <TurnOrder />
          <Clocks />
          <FeedLines lines={feed.slice(-LINES_SHOWN).reverse()} />
        </Scroller>
        <ul className="grid grid-cols-[repeat(auto-fit,minmax(12rem,1fr))] gap-2 lg:col-span-2">
          {Object.values(characters)
            .filter(isInParty)
            .map((character) => (
              <li key={character.id} className="card row items-start p-2">
                <CharacterFace character={character} />
              </li>
            ))}
        </ul>
      </main>
    </div>
  );
}
