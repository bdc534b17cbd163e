import { expect, test } from 'vitest';
import { scriptedTable } from '../../packages/table/src/testing';
import { sceneAfter } from './chapters';

test('between scenes, the one that is offered is the first that has not been played', () => {
  const { gm } = scriptedTable('diceless');
  const [inn, road] = ['Inn', 'Road', 'Tower'].map((title) => gm.saveHandout({ kind: 'scene', title, text: '' }));
  expect(sceneAfter(gm.view()).title).toBe('Inn');
  gm.showHandout({ handout: inn, to: 'all' });
  gm.endScene({});
  expect(sceneAfter(gm.view()).title).toBe('Road');
  gm.arrangeHandout({ handout: road, putAway: true });
  expect(sceneAfter(gm.view(), gm.view().handouts[inn]).title).toBe('Tower');
});
