import { useView } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { Scroller } from '@/ui/scroller';
import { Empty } from '@/ui/sections';
import { inPlayOf } from '@plotpoint/protocol';
import { nameKey, ratingOf, scoreText, statLabel, statsOf, termsFor } from '@plotpoint/rules';
import { useState } from 'react';

export function CompareDialog() {
  const { ruleset, characters } = useView((view) => view);
  const [search, setSearch] = useState('');
  const party = inPlayOf(characters).filter(({ seat }) => seat !== undefined);
  const rows = statsOf(
    ruleset,
    party.map(({ sheet }) => sheet),
  )
    .map((stat) => ({
      label: statLabel(ruleset, stat),
      terms: party.map((character) => termsFor(ruleset, character, stat)),
    }))
    .filter(({ label }) => nameKey(label).includes(nameKey(search)));

  return (
    <Dialog title="Compare the party" width={party.length > 4 ? 'wide' : 'medium'}>
      <TextField
        data-first
        label="Find a stat"
        hint="Scores include modifiers. The best of each is underlined."
        type="search"
        value={search}
        onChange={setSearch}
      />
      {party.length === 0 || rows.length === 0 ? (
        <Empty>No sheet in the party has such a stat.</Empty>
      ) : (
        <Scroller label="Stats by character" className="card max-h-[60dvh] p-0">
          <table className="w-full text-center">
            <thead className="sticky top-0 z-10 bg-sunk">
              <tr>
                <th className="p-2 text-left">Stat</th>
                {party.map(({ id, name }) => (
                  <th key={id} className="p-2 font-serif">
                    <bdi className="mx-auto line-clamp-2 max-w-44">{name}</bdi>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody className="divide-y">
              {rows.map(({ label, terms }, row) => (
                <tr key={row}>
                  <th scope="row" className="sticky left-0 bg-card px-2 py-1 text-left font-normal">
                    <bdi>{label}</bdi>
                  </th>
                  {terms.map((each, column) => {
                    const isBest =
                      terms.every((other) => ratingOf(other) <= ratingOf(each)) &&
                      terms.some((other) => ratingOf(other) < ratingOf(each));
                    return (
                      <td key={column} className={isBest ? 'font-bold text-accent underline' : ''}>
                        {each.bar === 'untrained' ? '–' : scoreText(ruleset, ratingOf(each))}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
    </Dialog>
  );
}
