import { createHash } from 'node:crypto';
import type { Id } from '@plotpoint/protocol';
import { forBackup, notesOf, type Entry, type Table } from '@plotpoint/table';

export const BACKUP_FORMAT = 'plotpoint-backup';
export const BACKUP_VERSION = 2;

/** Over each line as `JSON.stringify` writes it, so another encoding, line ending or spacing does not upset it. */
export function checksum() {
  const hash = createHash('sha256');
  return { add: (line: string) => void hash.update(`${line}\n`), digest: () => hash.digest('hex') };
}

interface Source {
  table: Table;
  entries: AsyncIterable<Entry>;
  picture: (id: Id) => Promise<Buffer | undefined>;
}

async function* partsOf({ table, entries, picture }: Source) {
  yield { format: BACKUP_FORMAT, version: BACKUP_VERSION, name: table.name };
  for await (const entry of entries) yield { entry: forBackup(table, entry) };
  for (const [note, value] of notesOf(table)) yield { note, value };
  for (const id of Object.keys(table.pictures)) {
    const bytes = await picture(id);
    if (bytes) yield { picture: id, base64: bytes.toString('base64') };
  }
}

/** One JSON object to a line, so that neither writing nor reading holds a whole table's history in memory. */
export async function* backupOf(source: Source) {
  const sum = checksum();
  for await (const part of partsOf(source)) {
    const line = JSON.stringify(part);
    sum.add(line);
    yield `${line}\n`;
  }
  yield `${JSON.stringify({ sha256: sum.digest() })}\n`;
}
