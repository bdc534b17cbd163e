import { Chip } from '@/ui/chips';
import { Select, TextField, type Labelled } from '@/ui/fields';
import type { Character } from '@plotpoint/protocol';
import { levelOf, sameName, sameStat, searchKey, statLabel, statsOf, type Ruleset, type Stat } from '@plotpoint/rules';
import { useState } from 'react';

const SKILLS_SHOWN = 12;

interface Props {
  ruleset: Ruleset;
  /** Whose sheets the stats come from. */
  characters: Character[];
  value: Stat | undefined;
  onChange: (stat: Stat | undefined) => void;
}

const statsOn = ({ ruleset, characters }: Pick<Props, 'ruleset' | 'characters'>) =>
  statsOf(
    ruleset,
    characters.map(({ sheet }) => sheet),
  );

/** Offers every skill of those who are picked, or the party's best, so that no call takes more than four taps. */
export function StatPicker({ called, isParty, ...props }: Props & { called: Character[]; isParty: boolean }) {
  const { ruleset, value, onChange } = props;
  const [search, setSearch] = useState('');
  const [showsAll, setShowsAll] = useState(false);

  const all = statsOn(props);
  // Squared, so that one character's speciality outweighs what everyone knows a little.
  const weight = (stat: Stat) => called.reduce((sum, { sheet }) => sum + levelOf(ruleset, sheet, stat) ** 2, 0);
  const known = all.filter((stat) => 'skill' in stat && weight(stat) > 0).sort((a, b) => weight(b) - weight(a));
  const likely = isParty ? known.slice(0, SKILLS_SHOWN) : known;
  const isPicked = (stat: Stat) => value !== undefined && sameStat(stat, value);
  const typed = search.trim();
  const shown = typed
    ? all.filter((stat) => searchKey(statLabel(ruleset, stat)).includes(searchKey(typed)))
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
      <div className="wrap mb-0.5 w-full gap-x-1 border-b pb-2">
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

/** The same choice as a plain list, where there is less room. `none` names the choice of no stat. */
export function StatSelect({
  ruleset,
  characters,
  value,
  onChange,
  none,
  ...labelled
}: Props & Labelled & { none: string }) {
  const stats = statsOn({ ruleset, characters });
  return (
    <Select
      options={[
        { value: undefined, name: none },
        ...stats.map((stat) => ({ value: stat, name: statLabel(ruleset, stat) })),
      ]}
      value={value && stats.find((stat) => sameStat(stat, value))}
      onChange={onChange}
      {...labelled}
    />
  );
}
