import { Portrait } from '@/pictures/portrait';
import { ailmentsOf, HealthMark } from '@/sheet/health-mark';
import { Purse } from '@/sheet/purse';
import { SheetDialog } from '@/sheet/sheet';
import { useRuleset, useView } from '@/table/table';
import { useOverlays } from '@/ui/overlays';
import { Badge } from '@/ui/sections';
import type { Character } from '@plotpoint/protocol';
import { isDown } from '@plotpoint/rules';
import { Hourglass } from 'lucide-react';
import { memo, type ComponentType } from 'react';
import { Presence } from './presence';

function CharacterFace({ character }: { character: Character }) {
  const { id, name, seat, sittingOut, status, shown, known, points } = character;
  const ruleset = useRuleset();
  const hasFallen = isDown(ruleset, character);
  const isCalled = useView((view) =>
    Object.values(view.checks).some(({ results }) => results[id]?.status === 'pending'),
  );
  const marks = [
    ...(hasFallen ? character.conditions : ailmentsOf(ruleset, character)),
    sittingOut && 'sitting out',
    status === 'waiting' && 'awaits approval',
    status === 'retired' && 'retired',
  ].filter(Boolean);
  return (
    <span className="wrap relative grow gap-x-2 gap-y-1">
      <span className="relative shrink-0" title={isCalled ? 'To answer' : undefined}>
        <Portrait of={character} className={`size-10 ${hasFallen ? 'opacity-50 grayscale' : ''}`} />
        {isCalled && (
          <Hourglass
            className="absolute -right-1 -bottom-1 size-5! rounded-full bg-accent p-1 text-on-accent"
            strokeWidth={3}
          />
        )}
      </span>
      <span className="flex flex-1 flex-wrap items-center justify-between gap-x-2">
        <bdi
          className={`line-clamp-2 text-left font-serif text-lg leading-snug font-semibold ${(seat ?? !shown) ? 'w-full' : ''}`}
        >
          {name}
        </bdi>{' '}
        {seat && (
          <span className="@container flex flex-1">
            <Presence seat={seat} />
          </span>
        )}{' '}
        {!shown && <span className="hint">{known ? 'known' : 'secret'}</span>}{' '}
        {isCalled && <span className="sr-only">to answer</span>}
        {(seat ?? points > 0) && <Purse character={id} />}
      </span>{' '}
      <span className="wrap w-full gap-1 empty:hidden">
        {hasFallen && <HealthMark health="down" />}
        {marks.map((mark, index) => (
          <Badge key={index}>
            <bdi>{mark}</bdi>
          </Badge>
        ))}
      </span>
    </span>
  );
}

interface Props {
  character: Character;
  Action?: ComponentType<{ character: Character }>;
}

const CharacterCard = memo(function CharacterCard({ character, Action }: Props) {
  const { open } = useOverlays();
  return (
    <li className="card flex items-start p-0">
      <button
        type="button"
        className="row grow rounded-xl p-2 text-left hover:bg-sunk"
        onClick={() => open(<SheetDialog id={character.id} />)}
      >
        <CharacterFace character={character} />
      </button>
      {Action && <Action character={character} />}
    </li>
  );
});

export const CharacterList = ({ characters, Action }: { characters: Character[] } & Pick<Props, 'Action'>) => (
  <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,19rem),1fr))] gap-1.5 empty:hidden">
    {characters.map((character) => (
      <CharacterCard key={character.id} character={character} Action={Action} />
    ))}
  </ul>
);
