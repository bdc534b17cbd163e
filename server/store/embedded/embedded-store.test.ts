import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../testing/scratch';
import { EMPTY, Outage } from '../store';
import { openEmbeddedStore } from './embedded-store';

function folder() {
  const scratch = scratchFolder();
  onTestFinished(scratch.remove);
  return scratch.path;
}

test('a folder that is in use, or is a file, is named', async () => {
  const path = folder();
  const store = await openEmbeddedStore(path);
  await expect(openEmbeddedStore(path)).rejects.toThrow(/is in use by another Plotpoint/);
  await store.close();

  writeFileSync(join(path, 'file'), '');
  await expect(openEmbeddedStore(join(path, 'file'))).rejects.toThrow(/Cannot open the data folder .*ENOTDIR/);
});

test('data of a later layout is not opened', async () => {
  const path = folder();
  const database = new ClassicLevel(join(path, 'tables'));
  await database.put('layout', '2');
  await database.close();
  await expect(openEmbeddedStore(path)).rejects.toThrow(/written by a newer Plotpoint \(layout 2\)/);
});

test('a disk that refuses writes is reported until it takes one', async () => {
  const store = await openEmbeddedStore(folder());
  onTestFinished(() => void vi.restoreAllMocks());
  const full = vi.spyOn(ClassicLevel.prototype, 'batch').mockRejectedValue(new Error('No space left on device'));
  await expect(store.append('t', EMPTY, { entries: ['lost'] })).rejects.toThrow(Outage);
  await expect(store.ping()).rejects.toThrow('No space left on device');
  full.mockRestore();
  await store.ping();
  await store.close();
});

test('after a failed write the database is reopened before the next one', async () => {
  const store = await openEmbeddedStore(folder());
  onTestFinished(() => void vi.restoreAllMocks());
  const opened = vi.spyOn(ClassicLevel.prototype, 'open');
  vi.spyOn(ClassicLevel.prototype, 'batch').mockRejectedValueOnce(new Error('No space left on device'));

  await expect(store.append('t', EMPTY, { entries: ['lost'] })).rejects.toThrow(Outage);
  expect(await store.append('t', EMPTY, { entries: ['kept'] })).toMatchObject({ kind: 'agreed' });
  expect(opened).toHaveBeenCalledOnce();
  await store.close();
});
