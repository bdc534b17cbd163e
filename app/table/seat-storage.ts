import { useStored, type Shelf } from '@/browser/storage';
import { useTable, useView } from './table';

/** A restored table keeps its seats' ids, so the table's id is in the key. */
export function useSeatKey() {
  const { pass } = useTable();
  const seat = useView((view) => view.you.seat);
  return (name: string) => `${name}.${pass.table}.${seat}`;
}

/** Stored state that belongs to this seat. */
export const useSeatStored = <T>(shelf: Shelf, name: string) => useStored<T>(shelf, useSeatKey()(name));
