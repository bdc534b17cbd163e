import { feedTopics } from '@plotpoint/protocol';
import { isRefused, limits, type Refused } from '@plotpoint/rules';
import { parse, text } from '@plotpoint/rules/schemas';
import {
  feedBefore,
  journalExcerpt,
  journalOf,
  ledgerExcerpt,
  ledgerOf,
  recapOf,
  withAllMarks,
} from '@plotpoint/table';
import { z } from 'zod';
import { downloadHeaders, JSON_TYPE, streamOf } from '../../files/download';
import { jsonLogOf, logFor, markdownOf, zoneNamed } from '../../files/log';
import { csvOf } from '../../files/log-csv';
import { TABLE, type Route } from '../route';

const logFormats = {
  md: { write: markdownOf, type: 'text/markdown; charset=utf-8' },
  csv: { write: csvOf, type: 'text/csv; charset=utf-8' },
  json: { write: jsonLogOf, type: JSON_TYPE },
};

const zoneSchema = z.string().transform((name, context) => {
  try {
    // In a query that was not encoded, the plus of Etc/GMT+5 arrives as a space.
    return zoneNamed(name.replace(' ', '+') || 'UTC');
  } catch {
    context.addIssue('must be the IANA name of a time zone, such as Pacific/Auckland');
    return z.NEVER;
  }
});

const logQuerySchema = z.object({ format: z.enum(['md', 'csv', 'json']).default('md'), zone: zoneSchema.prefault('') });
const feedQuerySchema = z.object({
  before: z.string().optional(),
  at: z.coerce.number().optional(),
  topic: z.enum(feedTopics).optional(),
  search: text(limits.chatLength).optional(),
});

const asAnswer = (body: object | Refused) => (isRefused(body) ? body : { body });

export const historyRoutes: Route[] = [
  {
    method: 'GET',
    path: `${TABLE}/log`,
    permission: 'seat',
    isCostly: () => true,
    async answer({ table, seat, entries, query }) {
      const asked = parse(logQuerySchema, Object.fromEntries(query), 'query');
      if (isRefused(asked)) return asked;
      const { write, type } = logFormats[asked.format];
      return {
        headers: downloadHeaders(table.name, `log.${asked.format}`, type),
        body: streamOf(
          write({ table, zone: asked.zone, lines: logFor(await withAllMarks(table, entries), seat, entries()) }),
        ),
      };
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/feed`,
    permission: 'seat',
    isCompressed: true,
    // Paging back from a known time reads only a page's worth.
    isCostly: (query) =>
      Boolean(query.get('search')) || Boolean(query.get('topic')) || (query.has('before') && !query.get('at')),
    async answer({ table, seat, entries, query }) {
      const asked = parse(feedQuerySchema, Object.fromEntries([...query].filter(([, value]) => value !== '')), 'query');
      return isRefused(asked) ? asked : { body: await feedBefore(table, seat.id, asked, entries) };
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/characters/:character/ledger`,
    permission: 'seat',
    isCompressed: true,
    isCostly: () => true,
    async answer(exchange) {
      const { table, seat, entries, param } = exchange;
      const id = param('character');
      const excerpts = exchange.excerpts.on(`ledger/${id}`, exchange, (entry) => ledgerExcerpt(entry, id));
      return asAnswer(await ledgerOf(await withAllMarks(table, entries), seat.id, id, excerpts));
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/journal`,
    permission: 'seat',
    isCompressed: true,
    isCostly: () => true,
    async answer(exchange) {
      const { table, seat, entries } = exchange;
      const excerpts = exchange.excerpts.on('journal', exchange, journalExcerpt);
      return { body: await journalOf(await withAllMarks(table, entries), seat.id, excerpts) };
    },
  },
  {
    method: 'GET',
    path: `${TABLE}/evenings/:evening`,
    permission: 'seat',
    isCostly: () => true,
    answer: ({ table, seat, entries, param }) => recapOf(table, seat.id, param('evening'), entries).then(asAnswer),
  },
];
