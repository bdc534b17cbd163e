import { askForFile } from '@/browser/api';
import { useLink, useTable } from '@/table/table';
import type { Id } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { useEffect, useState } from 'react';

/** A picture never changes, so each is fetched once. An `<img>` could not send the seat's token itself. */
const addresses = new Map<Id, Promise<string | undefined>>();

/** The address of one of the table's pictures, once it has arrived. A failed fetch is tried again on reconnecting. */
export function usePicture(id: Id | undefined) {
  const { pass } = useTable();
  const isOnline = useLink(({ link }) => id !== undefined && link === 'online');
  const [loaded, setLoaded] = useState<{ id: Id; address?: string }>();
  useEffect(() => {
    if (id === undefined || !isOnline) return;
    const address =
      addresses.get(id) ??
      askForFile(`/pictures/${id}`, { pass }).then((file) => {
        if (!isRefused(file)) return URL.createObjectURL(file);
        addresses.delete(id);
        return undefined;
      });
    addresses.set(id, address);
    let isWanted = true;
    void address.then((address) => isWanted && setLoaded({ id, address }));
    return () => {
      isWanted = false;
    };
  }, [id, pass, isOnline]);
  return loaded?.id === id ? loaded?.address : undefined;
}
