import { Portrait } from '@/pictures/portrait';
import { HealthMark } from '@/sheet/health-mark';
import { useView } from '@/table/table';
import { Empty, Section } from '@/ui/sections';
import { CharacterList } from './character-card';
import { AtTheTable } from './presence';

/** The party as a player sees it. */
export function Party() {
  const inPlay = Object.values(useView((view) => view.characters)).filter(({ status }) => status !== 'retired');
  const party = inPlay.filter(({ seat }) => seat !== undefined);
  const others = inPlay.filter(({ seat }) => seat === undefined);
  const known = Object.values(useView((view) => view.known));
  return (
    <>
      <Section title="The party">
        {party.length === 0 && <Empty>Nobody has a character yet. Take one on the Sheet page.</Empty>}
        <CharacterList characters={party} />
      </Section>
      {others.length + known.length > 0 && (
        <Section title="Others">
          <CharacterList characters={others} />
          <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,19rem),1fr))] gap-1.5 empty:hidden">
            {known.map((character) => (
              <li key={character.id} className="card row p-2 pr-3">
                <Portrait of={character} />
                <bdi className="line-clamp-2 grow text-left font-serif text-lg leading-snug font-semibold">
                  {character.name}
                </bdi>
                <HealthMark health={character.health} />
              </li>
            ))}
          </ul>
        </Section>
      )}
      <AtTheTable />
    </>
  );
}
