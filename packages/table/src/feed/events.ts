import { stored } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import { z } from 'zod';
import type { Table } from '../assembly/table';
import { happens } from '../kernel/act';
import { countOf } from '../kernel/by-id';
import { event, Misfit } from '../kernel/log';

export const feedEvents = {
  /** The marks leave the table and stay here. `previous` is the position of the entry that filed those before them. */
  marksFiled: event(
    { marks: z.record(stored.id, z.enum(['struck', 'removed'])), previous: z.int() },
    ({ length, marksFiledAt }, { previous }) => {
      if (previous !== marksFiledAt)
        throw new Misfit('It does not follow on from the marks that were filed before it.');
      return { marks: {}, marksFiledAt: length };
    },
  ),
};

/** Goes before an event that marks a line. */
export const makingRoomForAMark = ({ marks, marksFiledAt }: Table) =>
  countOf(marks) >= limits.marks && happens({ type: 'marksFiled', marks, previous: marksFiledAt });
