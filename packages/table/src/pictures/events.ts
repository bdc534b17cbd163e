import type { Id } from '@plotpoint/protocol';
import { stored } from '@plotpoint/protocol/schemas';
import type { Table } from '../assembly/table';
import { happens, type Effects } from '../kernel/act';
import { without } from '../kernel/by-id';
import { event } from '../kernel/log';
import { pictureSchema, usesOf } from './state';

export const pictureEvents = {
  pictureAdded: event({ id: stored.id, picture: pictureSchema }, ({ pictures }, { id, picture }) => ({
    pictures: { ...pictures, [id]: picture },
  })),

  pictureDropped: event({ picture: stored.id }, ({ pictures }, { picture }) => ({
    pictures: without(pictures, picture),
  })),
};

/** One use of each of these pictures ends. Where that was the last, its bytes go. */
export function releasing(table: Table, ...pictures: (Id | undefined)[]): Effects {
  const uses = pictures.length > 0 ? usesOf(table) : [];
  const last = pictures.flatMap((id) => (id !== undefined && uses.filter((use) => use === id).length === 1 ? id : []));
  return happens(...last.map((picture) => ({ type: 'pictureDropped' as const, picture })));
}
