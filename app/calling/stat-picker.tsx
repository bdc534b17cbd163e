import { readyMadeSheets, statsOfGame } from '@/party/game-stats';
import { Chip } from '@/ui/chips';
import { Select, TextField, type Labelled } from '@/ui/fields';
import { isInParty, type Character } from '@plotpoint/protocol';
import { levelOf, sameName, sameStat, searchKey, statLabel, statsOf, type Ruleset, type Stat } from '@plotpoint/rules';
import { useState } from 'react';
import { useCast } from './use-draft';

const SKILLS_SHOWN = 12;

interface Props {
  value: Stat | undefined;
  onChange: (stat: Stat | undefined) => void;
}

/**
 * Offers every skill of those who are picked, or the party's best, so that no call takes more than four taps. Typing
 * finds any skill of the game, or names a new one.
 */
export function StatPicker({ called, isParty, value, onChange }: Props & { called: Character[]; isParty: boolean }) {
  const { ruleset, characters } = useCast();
  const [search, setSearch] = useState('');
  const [showsAll, setShowsAll] = useState(false);

  const typed = search.trim();
  const everyone = Object.values(characters);
  const all = statsOfGame(ruleset, typed ? everyone : [...everyone.filter(isInParty), ...called]);
  const sheets = called.length > 0 ? called.map(({ sheet }) => sheet) : readyMadeSheets(ruleset);
  // Squared, so that one character's speciality outweighs what everyone knows a little.
  const weight = (stat: Stat) => sheets.reduce((sum, sheet) => sum + levelOf(ruleset, sheet, stat) ** 2, 0);
  const known = all.filter((stat) => 'skill' in stat && weight(stat) > 0).sort((a, b) => weight(b) - weight(a));
  const likely = isParty ? known.slice(0, SKILLS_SHOWN) : known;
  const isPicked = (stat: Stat) => value !== undefined && sameStat(stat, value);
  const shown = typed
    ? all.filter((stat) => searchKey(statLabel(ruleset, stat)).includes(searchKey(typed))).slice(0, SKILLS_SHOWN)
    : all.filter((stat) => showsAll || 'attribute' in stat || likely.includes(stat) || isPicked(stat));
  const exact = all.find((stat) => sameName(statLabel(ruleset, stat), typed));
  const isUnknown = typed !== '' && !exact;

  function pick(stat: Stat | undefined) {
    onChange(stat);
    setSearch('');
    setShowsAll(false);
  }

  const chipFor = (stat: Stat) => (
    <Chip
      key={JSON.stringify(stat)}
      on={isPicked(stat)}
      className={'attribute' in stat ? 'max-w-36! grow px-1.5! font-serif tracking-tight' : ''}
      onClick={() => pick(isPicked(stat) ? undefined : stat)}
    >
      {statLabel(ruleset, stat)}
    </Chip>
  );
  const chips = value && !typed && !all.some(isPicked) ? [...shown, value] : shown;

  return (
    <fieldset className="wrap">
      <legend className="mb-1 text-sm font-semibold">Stat</legend>
      <div className="wrap mb-0.5 w-full gap-x-1 border-b pb-2 pointer-fine:pb-1.5">
        {all.filter((stat) => 'attribute' in stat).map(chipFor)}
      </div>
      <TextField
        bare
        label="Find a skill"
        path="stat"
        placeholder="Find a skill"
        className="w-32 has-[[role=alert]]:w-full [&>input]:rounded-full"
        value={search}
        onChange={setSearch}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          if (typed) pick(exact ?? shown[0] ?? { skill: typed });
        }}
      />
      {chips.filter((stat) => 'skill' in stat).map(chipFor)}
      {isUnknown && (
        <Chip dir="ltr" onClick={() => pick({ skill: typed })}>
          “<bdi>{typed}</bdi>”, on no sheet
        </Chip>
      )}
      {!typed && shown.length < all.length && (
        <Chip className="border-dashed text-accent" onClick={() => setShowsAll(true)}>
          {all.length - shown.length} more
        </Chip>
      )}
    </fieldset>
  );
}

const WRITE_IN: Stat = { skill: '' };

interface SelectProps extends Props, Labelled {
  ruleset: Ruleset;
  /** Whose stats are listed. Without any, the whole game's are. */
  characters: Character[];
  /** Names the choice of no stat. */
  none: string;
}

/** The same choice as a plain list, where there is less room. */
export function StatSelect({ ruleset, characters, value, onChange, none, ...labelled }: SelectProps) {
  const party = Object.values(useCast().characters).filter(isInParty);
  const stats =
    characters.length > 0
      ? statsOf(
          ruleset,
          characters.map(({ sheet }) => sheet),
        )
      : statsOfGame(ruleset, party);
  const listed = value && stats.find((stat) => sameStat(stat, value));
  // What is typed, which may pass through a listed name on its way to another.
  const [typed, setTyped] = useState<string>();
  const writeIn = typed ?? (value && !listed ? statLabel(ruleset, value) : undefined);
  return (
    <div className="stack gap-1">
      <Select
        options={[
          { value: undefined, name: none },
          ...stats.map((stat) => ({ value: stat, name: statLabel(ruleset, stat) })),
          { value: WRITE_IN, name: 'Another skill…' },
        ]}
        value={writeIn === undefined ? listed : WRITE_IN}
        onChange={(stat) => {
          setTyped(stat === WRITE_IN ? '' : undefined);
          onChange(stat === WRITE_IN ? undefined : stat);
        }}
        {...labelled}
      />
      {writeIn !== undefined && (
        <TextField
          bare
          required
          label={`${labelled.label}, by name`}
          placeholder="Its name"
          value={writeIn}
          onChange={(text) => {
            setTyped(text);
            onChange(text.trim() ? { skill: text.trim() } : undefined);
          }}
        />
      )}
    </div>
  );
}
