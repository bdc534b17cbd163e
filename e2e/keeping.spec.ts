import { expect, test } from './support/fixtures';
import { look } from './support/look';
import {
  button,
  card,
  closeDialogs,
  dialog,
  feed,
  field,
  openFromMenu,
  setTable,
  showPane,
  tap,
  tray,
} from './support/play';

test('players keep their loot, their clues and the story', async ({ server, browsers }) => {
  const table = await setTable(server, browsers, 'diceless', { Ann: 'Wren', Bo: '' });
  const [gm, ann, bo] = [await table.gm.open('laptop'), await table.Ann.open('phone'), await table.Bo.open('phone')];
  const odo = await table.gm.send({ type: 'createCharacter', name: 'Odo', description: 'A ferryman with a cough.' });

  await test.step('one of the GM’s characters is offered, and taken', async () => {
    const ilse = await table.gm.send({ type: 'createCharacter', name: 'Ilse', description: 'A bell-founder.' });
    await table.gm.send({ type: 'offerCharacter', character: ilse, offered: true });
    await expect(button(bo, /^Ilse/)).toBeVisible();
    await look(bo, 'offered');
    await tap(bo, /^Ilse/, 'Play this character');
    await expect(bo.getByRole('group', { name: 'Sheet' }).getByRole('heading', { name: 'Ilse' })).toBeVisible();
  });

  await test.step('an item is given, handed on and taken back', async () => {
    await card(gm, 'Wren').click();
    await tap(dialog(gm), 'Give an item');
    await field(gm, 'Item').fill('Silver coin');
    await field(gm, 'How many').fill('3');
    await field(gm, 'Note').fill('Stamped with a heron');
    await tap(dialog(gm), 'Give it');
    await expect(gm.getByRole('dialog')).toHaveCount(1);
    await closeDialogs(gm);
    await tap(ann, /^Silver coin × 3/);
    await tap(dialog(ann), 'The stash');
    await look(ann, 'item');
    await tap(dialog(ann), 'Hand it over');
    await expect(button(ann, /^Silver coin × 2/)).toBeVisible();
    await showPane(bo, 'Party');
    await expect(bo.getByRole('list', { name: 'The stash' })).toContainText('Silver coin');
    await look(bo, 'stash');
    await button(feed(gm), /^Undo/).last().click();
    await expect(button(ann, /^Silver coin × 3/)).toBeVisible();
    await expect(bo.getByRole('list', { name: 'The stash' })).toHaveCount(0);
  });

  await test.step('a roll that names a stat is saved on the sheet', async () => {
    await showPane(ann, 'Feed');
    await tap(ann, 'Speak as, or whisper', 'Dice tray');
    await field(ann, 'Formula').fill('{1d8!,1d6!}kh1+@dex vs 6 dagger');
    await tap(ann, 'Save it on Wren’s sheet');
    await expect(ann.getByRole('list', { name: 'Saved rolls' })).toContainText('dagger');
    await look(ann, 'saving-a-roll');
    await closeDialogs(ann);
    await showPane(ann, 'Sheet');
    await tap(ann, /dagger$/);
    await expect(feed(gm)).toContainText(/rolls \{1d8!,1d6!\}kh1\+\d with Dexterity against 6/);
    await look(ann, 'saved-roll');
  });

  await test.step('a clue is won, found again and shared', async () => {
    const text = `Ask [[Odo|the ferryman]] about the crossing. %%He lies.%%\n\n${'Reeds whisper. '.repeat(20)}A heron waits.`;
    const scene = { type: 'saveHandout', kind: 'scene', title: 'The ferry', text, gmText: 'The toll is a name.' };
    const ferry = await table.gm.send({ ...scene, chapter: 'The river' });
    await table.gm.send(
      { type: 'saveHandout', kind: 'handout', title: 'A wet letter', text: 'Do not cross.', within: ferry },
      { type: 'saveHandout', kind: 'scene', title: 'The far bank', text: '', chapter: 'The river' },
      {
        type: 'prepareScene',
        scene: ferry,
        cast: [odo],
        items: [{ name: 'Oar' }],
        clocks: [{ name: 'Dusk', size: 4, secret: true }],
      },
      { type: 'saveCall', scene: ferry, stat: { skill: 'Listen' }, difficulty: 4, reason: 'A sound below' },
      { type: 'showCharacter', character: odo, shown: true },
    );
    await tap(gm, 'Set the scene for everyone: The ferry');
    await expect(gm.getByRole('region', { name: 'The scene' })).toContainText(/He lies.*The toll is a name/s);
    await look(gm, 'scene-panel');
    await showPane(gm, 'Adventure');
    await look(gm, 'library');
    await table.gm.send({
      type: 'callCheck',
      characters: [table.Ann.character],
      stat: { skill: 'Listen' },
      difficulty: 1,
      clue: 'Someone knocks under the boat.',
    });
    await expect(tray(ann)).toContainText('Someone knocks');
    await look(ann, 'clue');

    await showPane(bo, 'Journal');
    await expect(bo.getByRole('list', { name: 'People' })).toContainText('Odo');
    await expect(bo.getByRole('list', { name: 'Clues' })).toHaveCount(0);
    await tap(tray(ann), 'Share with everyone');
    await expect(bo.getByRole('list', { name: 'Clues' })).toContainText('Someone knocks');
    await tap(bo, 'Got it');
    await look(bo, 'journal');
    await field(bo, 'Search the journal').fill('heron');
    await expect(bo.getByRole('list', { name: 'Clues' })).toHaveCount(0);
    await tap(bo.getByRole('list', { name: 'Scenes' }), /^The ferry.*heron/);
    await expect(dialog(bo)).not.toContainText(/lies|toll/);
    await tap(dialog(bo), 'the ferryman');
    await expect(dialog(bo)).toContainText('Odo');
    await closeDialogs(bo);
  });

  await openFromMenu(bo, 'Evenings and log');
  await tap(bo, 'Recap of evening 1');
  await expect(dialog(bo)).toContainText(/The ferry.*Someone knocks/s);
  await look(bo, 'story');
});
