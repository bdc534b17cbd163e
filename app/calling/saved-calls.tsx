import { TextField } from '@/ui/fields';
import { search } from '@/ui/search';
import { Empty, Fold, Section } from '@/ui/sections';
import { useState } from 'react';
import { useSavedFor } from './prepared-calls';
import { SavedRows, savedTitle, type Saved } from './saved-rows';
import { useCast } from './use-draft';

const TITLE = 'Saved calls';
const FEW = 4;

/** Those that belong to no scene. Many fold away. */
export function SavedCalls() {
  const all = useSavedFor(undefined);
  if (all.length === 0) return null;
  return all.length <= FEW ? (
    <Section title={TITLE}>
      <SavedRows label={TITLE} all={all} />
    </Section>
  ) : (
    <Fold lazy title={TITLE} aside={all.length}>
      <Searched all={all} />
    </Fold>
  );
}

function Searched({ all }: { all: Saved[] }) {
  const cast = useCast();
  const [query, setQuery] = useState('');
  const named = all.map((saved) => ({ saved, name: `${savedTitle(cast, saved)} ${saved.reason ?? ''}` }));
  const found = query.trim() === '' ? all : search(named, query).map(({ item }) => item.saved);
  return (
    <>
      <TextField bare type="search" label="Find a call" placeholder="Find a call" value={query} onChange={setQuery} />
      <SavedRows label={TITLE} all={found} />
      {found.length === 0 && <Empty>No saved call has that in it.</Empty>}
    </>
  );
}
