import { useView } from '@/table/table';
import { Empty, Section } from '@/ui/sections';
import { CharacterList } from './character-card';
import { AtTheTable } from './presence';

/** The party as a player sees it. */
export function Party() {
  const inPlay = Object.values(useView((view) => view.characters)).filter(({ status }) => status !== 'retired');
  const party = inPlay.filter(({ seat }) => seat !== undefined);
  const others = inPlay.filter(({ seat }) => seat === undefined);
  return (
    <>
      <Section title="The party">
        {party.length === 0 && <Empty>Nobody has a character yet. Take one on the Sheet page.</Empty>}
        <CharacterList characters={party} />
      </Section>
      {others.length > 0 && (
        <Section title="Others">
          <CharacterList characters={others} />
        </Section>
      )}
      <AtTheTable />
    </>
  );
}
