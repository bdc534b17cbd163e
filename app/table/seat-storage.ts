import { useStored, type Shelf } from '@/browser/storage';
import { useTable, useView } from './table';

/** Stored state that belongs to this seat. A restored table keeps its seats' ids, so the table's id is in the key. */
export function useSeatStored<T>(shelf: Shelf, name: string) {
  const { pass } = useTable();
  const seat = useView((view) => view.you.seat);
  return useStored<T>(shelf, `${name}.${pass.table}.${seat}`);
}
