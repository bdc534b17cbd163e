import { AwardDialog } from '@/sheet/award';
import { NewCharacterDialog } from '@/sheet/new-character';
import { Unfinished } from '@/sheet/unfinished';
import { useRuleset, useView } from '@/table/table';
import { OpenButton } from '@/ui/open-button';
import { Empty, Fold, Section } from '@/ui/sections';
import type { Character } from '@plotpoint/protocol';
import { usesPoints } from '@plotpoint/rules';
import { Award, Eye, Plus, Table2, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { CharacterList } from './character-card';
import { CompareDialog } from './compare';
import { ExtraDialog } from './extra';
import { AtTheTable } from './presence';

const AwardButton = ({ character: { id, name } }: { character: Character }) => (
  <OpenButton
    look="quiet"
    icon={Award}
    label={`Award ${name}`}
    className="mt-2.5 mr-1"
    dialog={<AwardDialog character={id} />}
  />
);

/** Every character, as the GM sees them. */
export function Roster({ preview }: { preview: ReactNode }) {
  const ruleset = useRuleset();
  const all = Object.values(useView((view) => view.characters));
  const retired = all.filter(({ status }) => status === 'retired');
  const party = all.filter(({ status, seat }) => status !== 'retired' && seat !== undefined);
  const own = all.filter(({ status, seat }) => status !== 'retired' && seat === undefined);
  const hasPoints = usesPoints(ruleset);
  return (
    <>
      <Section title="The party">
        <CharacterList characters={party} Action={hasPoints ? AwardButton : undefined} />
        {party.length === 0 ? (
          <Empty>Players’ characters appear here once they have joined and picked one.</Empty>
        ) : (
          <div className="wrap text-sm">
            {hasPoints && (
              <OpenButton icon={Award} dialog={<AwardDialog />}>
                Award all
              </OpenButton>
            )}
            <OpenButton icon={Table2} dialog={<CompareDialog />}>
              Compare
            </OpenButton>
            <OpenButton icon={Eye} dialog={preview}>
              See as a player
            </OpenButton>
          </div>
        )}
      </Section>
      <Section title="Your characters">
        {own.length === 0 && <Empty>Guards, rivals and monsters stay secret until you show them.</Empty>}
        <CharacterList characters={own} />
        <Unfinished />
        <div className="wrap text-sm">
          <OpenButton icon={Zap} dialog={<ExtraDialog />}>
            Quick extra
          </OpenButton>
          <OpenButton icon={Plus} dialog={<NewCharacterDialog />}>
            Full sheet
          </OpenButton>
        </div>
        {retired.length > 0 && (
          <Fold title="Retired" aside={retired.length}>
            <CharacterList characters={retired} />
          </Fold>
        )}
      </Section>
      <AtTheTable />
    </>
  );
}
