import { AwardDialog } from '@/sheet/award';
import { NewCharacterDialog } from '@/sheet/new-character';
import { Unfinished } from '@/sheet/unfinished';
import { useSceneInHand } from '@/table/scene-in-hand';
import { useRuleset, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/fields';
import { OpenButton } from '@/ui/open-button';
import { Empty, Fold, Section } from '@/ui/sections';
import type { Character } from '@plotpoint/protocol';
import { usesPoints } from '@plotpoint/rules';
import { Award, Eye, HeartPulse, Plus, Table2, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { FEW, useCastOf } from './at-hand';
import { CharacterList } from './character-card';
import { CompareDialog } from './compare';
import { ExtraDialog } from './extra';
import { charactersFound } from './find-character';
import { AtTheTable } from './presence';
import { WoundSeveralDialog } from './wound-several';

const MOST_PINNED = 6;

const AwardButton = ({ character: { id, name } }: { character: Character }) => (
  <OpenButton
    look="quiet"
    icon={Award}
    label={`Award ${name}`}
    className="self-center"
    dialog={<AwardDialog character={id} />}
  />
);

/** Every character, as the GM sees them: the party, the cast of the scene in hand, and the rest behind a search. */
export function Roster({ preview }: { preview: ReactNode }) {
  const hasPoints = usesPoints(useRuleset());
  const [scene] = useSceneInHand();
  const cast = useCastOf(scene?.id);
  const all = Object.values(useView((view) => view.characters));
  const party = all.filter(({ status, seat }) => status !== 'retired' && seat !== undefined);
  return (
    <>
      {/* On a laptop the purses stay while the rest scrolls, unless they would leave it no room. */}
      <div className={party.length <= MOST_PINNED ? 'top-0 z-10 -my-2 bg-paper py-2 lg:sticky short:static!' : ''}>
        <Section
          title="The party"
          aside={
            party.length > 0 && (
              <OpenButton
                look="quiet"
                icon={HeartPulse}
                label="Wound or heal several"
                className="-my-2"
                dialog={<WoundSeveralDialog />}
              />
            )
          }
        >
          <CharacterList characters={party} Action={hasPoints ? AwardButton : undefined} />
          {party.length === 0 && <Empty>Players’ characters appear here once they have joined and picked one.</Empty>}
        </Section>
      </div>
      <div className="stack gap-5 lg:**:scroll-mt-[60dvh]">
        {party.length > 0 && (
          <div className="wrap -mt-3 text-sm">
            {hasPoints && (
              <OpenButton icon={Award} dialog={<AwardDialog />}>
                Award all
              </OpenButton>
            )}
            <OpenButton icon={Table2} label="Compare" dialog={<CompareDialog />} />
            <OpenButton icon={Eye} label="See as a player" dialog={preview} />
          </div>
        )}
        {cast.length > 0 && (
          <Section title="In the scene">
            <CharacterList characters={cast} />
          </Section>
        )}
        <Section title="Your characters">
          <Others others={all.filter((character) => !party.includes(character) && !cast.includes(character))} />
          <Unfinished />
          <div className="wrap text-sm">
            <OpenButton icon={Zap} dialog={<ExtraDialog scene={scene?.id} />}>
              Quick extra
            </OpenButton>
            <OpenButton icon={Plus} dialog={<NewCharacterDialog />}>
              Full sheet
            </OpenButton>
          </div>
        </Section>
        <AtTheTable />
      </div>
    </>
  );
}

const NEWEST_SHOWN = 3;
const MOST_FOUND = 20;

function Others({ others }: { others: Character[] }) {
  const seats = useView((view) => view.seats);
  const characters = useView((view) => view.characters);
  const [query, setQuery] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const retired = others.filter(({ status }) => status === 'retired');
  const own = others.filter(({ status }) => status !== 'retired');
  const isFew = own.length <= FEW && retired.length <= FEW;
  const isSearching = !isFew && query.trim() !== '';
  const listed = isSearching ? charactersFound(Object.values(characters), seats, query) : own;
  const isWhole = showsAll || listed.length <= (isSearching ? MOST_FOUND : FEW);
  const shown = isWhole ? listed : isSearching ? listed.slice(0, MOST_FOUND) : listed.slice(-NEWEST_SHOWN);
  return (
    <>
      {!isFew && (
        <TextField
          bare
          type="search"
          label="Find a character"
          placeholder="Find a character"
          value={query}
          onChange={(typed) => {
            setQuery(typed);
            setShowsAll(false);
          }}
        />
      )}
      {listed.length === 0 && (
        <Empty>
          {isSearching ? 'Nobody has that name.' : 'Guards, rivals and monsters stay secret until you show them.'}
        </Empty>
      )}
      <CharacterList characters={shown} />
      {(showsAll || !isWhole) && (
        <Button look="quiet" className="self-start text-sm" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'List fewer' : `List all ${listed.length}`}
        </Button>
      )}
      {retired.length > 0 && !isSearching && (
        <Fold title="Retired" aside={retired.length}>
          <CharacterList characters={retired} />
        </Fold>
      )}
    </>
  );
}
