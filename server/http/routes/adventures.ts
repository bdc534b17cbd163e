import type { Id, ImportReport, Remark } from '@plotpoint/protocol';
import { figure, isRefused } from '@plotpoint/rules';
import { envelopeOf } from '@plotpoint/rules/schemas';
import { exportAdventure, importAdventure, type Exported } from '@plotpoint/table';
import { limitFor, readUpload } from '../../adventures/read';
import { shippedAdventure } from '../../adventures/shipped';
import { downloadHeaders, JSON_TYPE, jsonDownload, streamOf } from '../../files/download';
import { bytesOf } from '../body';
import { TABLE, type Route } from '../route';
import { pictureOf } from './tables';

/** The pictures come last and one at a time, so that the server never holds more than one. */
async function* fileOf({ adventure, pictures }: Exported, read: (id: Id) => Promise<Buffer | undefined>) {
  const text = JSON.stringify({ ...envelopeOf('adventure'), ...adventure, pictures: [] }, null, 2);
  yield text.slice(0, text.lastIndexOf(']'));
  let comma = '';
  for (const [kept, id] of pictures) {
    const base64 = (await read(kept))?.toString('base64');
    if (base64 === undefined) continue;
    yield `${comma}\n    { "id": "${id}", "base64": "${base64}" }`;
    comma = ',';
  }
  yield `${comma && '\n  '}]\n}\n`;
}

const LONGEST_LIST = 200;
const LONGEST_NAME = 200;

/** A report is stored with its receipt, and read by a person. */
function abridged(remarks: Remark[]): Remark[] {
  const listed = remarks
    .slice(0, LONGEST_LIST)
    .map(({ name, why }) => ({ name: name.length > LONGEST_NAME ? `…${name.slice(-LONGEST_NAME)}` : name, why }));
  const more = remarks.length - listed.length;
  return more > 0
    ? [...listed, { name: `${figure(more)} more`, why: `A report lists the first ${LONGEST_LIST}.` }]
    : listed;
}

const textOf = ({ leftOut, changed, misfits, ...report }: ImportReport) =>
  JSON.stringify({ ...report, leftOut: abridged(leftOut), changed: abridged(changed), misfits: abridged(misfits) });

export const adventureRoutes: Route[] = [
  {
    method: 'GET',
    path: `${TABLE}/adventure`,
    permission: 'gm',
    isCostly: () => true,
    answer(exchange) {
      const { table, query } = exchange;
      const chapter = query.get('chapter') ?? undefined;
      const exported = exportAdventure(table, chapter);
      if (isRefused(exported)) return exported;
      return {
        headers: downloadHeaders(chapter ?? table.name, 'adventure.json', JSON_TYPE),
        body: streamOf(fileOf(exported, (id) => pictureOf(exchange, id))),
      };
    },
  },
  {
    method: 'POST',
    path: `${TABLE}/adventure`,
    permission: 'gm',
    async answer({ request, query, act, seat }) {
      const name = query.get('name') ?? '';
      const bytes = await bytesOf(request, ...limitFor(name));
      const upload = isRefused(bytes) ? bytes : await readUpload(bytes, name);
      if (isRefused(upload)) return upload;
      const contents = [...upload.pictures.values()].map(({ id, content }) => [id, content] as const);
      const done = await act(
        (table, context) => {
          const imported = importAdventure(table, seat.id, upload, context);
          // A receipt keeps what its action created. Here that is the whole report, so a repeat is given the same one.
          return isRefused(imported) ? imported : { ...imported.decision, created: textOf(imported.report) };
        },
        contents.length > 0 ? Object.fromEntries(contents) : undefined,
      );
      return isRefused(done) ? done : { status: 201, headers: { 'content-type': JSON_TYPE }, body: done.created ?? '' };
    },
  },
  {
    method: 'GET',
    path: '/api/adventures/:adventure',
    permission: 'anyone',
    answer({ param }) {
      const found = shippedAdventure(param('adventure'));
      if (isRefused(found)) return found;
      return jsonDownload(found.offer.name, 'adventure', { ...envelopeOf('adventure'), ...found.adventure });
    },
  },
];
