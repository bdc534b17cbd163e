import { useView } from '@/table/table';
import { Chip } from '@/ui/chips';
import { TextField } from '@/ui/fields';
import { search } from '@/ui/search';
import { inPlayOf, type Character, type Id, type View } from '@plotpoint/protocol';
import { useRef, useState } from 'react';

const MOST_SHOWN = 8;

/** By name, and then by public label, player or description. */
export const charactersFound = (characters: Character[], seats: View['seats'], query: string) =>
  search(
    characters.map((source) => ({
      name: source.name,
      texts: [source.alias, seats[source.seat ?? '']?.name, source.description],
      source,
    })),
    query,
  ).map(({ item }) => item.source);

interface Props {
  label: string;
  onPick: (character: Id) => void;
  exclude?: readonly Id[];
  /** It stands among chips as one of them, and what it finds follows it there. */
  inline?: boolean;
}

/** Picks any character in play by typing. Enter takes the first that is found. */
export function FindCharacter({ label, onPick, exclude = [], inline }: Props) {
  const characters = useView((view) => view.characters);
  const seats = useView((view) => view.seats);
  const [query, setQuery] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const found = charactersFound(
    inPlayOf(characters).filter(({ id }) => !exclude.includes(id)),
    seats,
    query,
  );

  function pick({ id }: Character) {
    setQuery('');
    onPick(id);
  }

  return (
    <div className={inline ? 'contents' : 'wrap'}>
      <TextField
        ref={field}
        bare
        label={label}
        placeholder={label}
        className={inline ? 'w-32 [&>input]:rounded-full' : 'w-full'}
        value={query}
        onChange={setQuery}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (found[0]) pick(found[0]);
        }}
      />
      {found.slice(0, MOST_SHOWN).map((character) => (
        <Chip
          key={character.id}
          className="border-dashed"
          onClick={({ detail }) => {
            // The chip goes, so a keyboard's focus returns to the field. A thumb's would bring the keys up again.
            if (detail === 0) field.current?.focus();
            pick(character);
          }}
        >
          {character.name}
        </Chip>
      ))}
      <span role="status" className="hint empty:absolute">
        {query.trim() !== '' && found.length === 0 && 'Nobody else has that name.'}
        {found.length > MOST_SHOWN && `and ${found.length - MOST_SHOWN} more`}
      </span>
    </div>
  );
}
