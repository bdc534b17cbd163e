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

/** One use of a picture ends. If that was the last, its bytes go. */
export const releasing = (table: Table, picture: Id | undefined): Effects =>
  picture !== undefined && usesOf(table).filter((use) => use === picture).length === 1
    ? happens({ type: 'pictureDropped', picture })
    : {};
