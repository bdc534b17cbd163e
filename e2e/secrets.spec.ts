import { expect, test } from './support/fixtures';
import { closeDialogs, downloaded, feed, openFromMenu, setTable, showPane, tap, tray } from './support/play';

/** Everything that reaches a page from the server's API and socket. */
function wiretap(page) {
  const heard: Promise<string>[] = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(Promise.resolve(String(payload)))),
  );
  // Chromium never hands over a body that the page streams or leaves unread, so downloads are read from their files.
  page.on('requestfinished', (request) => {
    if (/\/api\/|socket\.io/.test(request.url()))
      heard.push(
        request
          .response()
          .then((response) => response.text())
          .catch(() => ''),
      );
  });
  return async () => (await Promise.all(heard)).join('\n');
}

test('no secret reaches a player or a shared screen, by any way, also after a reconnect', async ({
  server,
  browsers,
}) => {
  const { gm, Ann, Bo } = await setTable(server, browsers, '2d6-points', { Ann: 'Wren', Bo: 'Brannoch' });
  const screenLink = await fetch(`${server.url}/api/tables/${gm.table}/screens`, {
    method: 'POST',
    headers: { authorization: `Bearer ${gm.token}` },
  });
  const [ann, screen] = [await browsers.open('laptop'), await browsers.open('laptop')];
  const taps = [wiretap(ann), wiretap(screen)];
  await Ann.open('laptop', ann);
  await screen.goto(`${server.networkUrl}/t/${gm.table}#seat=${(await screenLink.json()).token}`);
  await expect(screen.getByRole('heading', { name: 'The Salt Road' })).toBeVisible();

  const call = { type: 'callCheck', characters: [Ann.character], stat: { attribute: 'body' } };
  const villain = await gm.send({
    type: 'createCharacter',
    name: 'SECRET villain',
    description: 'SECRET past',
    skills: [{ name: 'SECRET art', level: 2 }],
    points: 864213,
  });
  const letter = await gm.send({ type: 'saveHandout', kind: 'handout', title: 'SECRET letter', text: 'SECRET words' });
  const scene = await gm.send({
    type: 'saveHandout',
    kind: 'scene',
    title: 'The quay',
    text: 'Gulls. %%SECRET aside%%\n\n> [!gm]\n> SECRET callout',
    gmText: 'SECRET truth',
  });
  await gm.send(
    { type: 'showHandout', handout: scene, to: 'all' },
    { type: 'giveItem', to: villain, name: 'SECRET key' },
    { type: 'showHandout', handout: letter, to: [Bo.seat] },
    { type: 'saveHandout', kind: 'scene', title: 'SECRET scene', text: 'SECRET place' },
    { type: 'saveNote', note: 'gm', text: 'SECRET plan', revision: 0 },
    { type: 'saveClock', name: 'SECRET doom', size: 4, filled: 1, secret: true },
    { ...call, type: 'saveCall', difficulty: 5, reason: 'SECRET trap' },
    { ...call, difficulty: 5, secrecy: 'silent', reason: 'SECRET watcher' },
    { type: 'awardPoints', character: villain, points: 1, reason: 'SECRET pay' },
    { type: 'say', text: 'SECRET whisper', to: [Bo.seat] },
    { type: 'roll', formula: '1d6 # SECRET roll', secret: true },
    { type: 'setTurnOrder', characters: [villain, Ann.character] },
    {
      type: 'callContest',
      sides: [{ character: Bo.character }, { character: villain, stat: { skill: 'SECRET art' } }],
    },
    { ...call, difficulty: 987, secrecy: 'hidden', clue: 'SECRET clue' },
  );
  await Bo.send(
    { type: 'saveNote', note: Bo.character, text: 'SECRET diary', revision: 0 },
    { type: 'proposeCheck', character: Bo.character, stat: { attribute: 'mind' }, reason: 'SECRET idea' },
  );
  await tap(tray(ann), 'Roll');
  await expect(tray(ann)).toContainText('Failure');
  const blind = await gm.send({ ...call, difficulty: 876, secrecy: 'blind', reason: 'In the dark' });
  await expect(tray(ann)).toContainText('Blind check');
  await tap(tray(ann), 'Roll');
  await expect(tray(ann)).toContainText(/In the dark.*Answered/);
  await expect(tray(ann).getByRole('img')).toHaveCount(0);
  // A line passes from the stage, and a clock stays.
  await gm.send(
    { type: 'saveClock', name: 'PUBLIC marker', size: 4, filled: 0, secret: false },
    { type: 'say', text: 'PUBLIC marker' },
  );
  await expect(feed(ann)).toContainText('PUBLIC marker');

  const seen: string[] = [];
  for (const page of [ann, screen]) {
    await expect(page.getByText('PUBLIC marker').filter({ visible: true }).first()).toBeVisible();
    seen.push(await page.locator('body').innerHTML());
    await page.reload();
    await expect(page.getByText('PUBLIC marker').filter({ visible: true }).first()).toBeVisible();
  }
  await showPane(ann, 'Scene');
  await showPane(ann, 'Journal');
  await openFromMenu(ann, 'Evenings and log');
  for (const format of ['Markdown', 'CSV', 'JSON']) seen.push((await downloaded(ann, format)).bytes.toString());
  await tap(ann, 'Recap of evening 1');
  await expect(ann.getByText('The story')).toBeVisible();
  seen.push(await ann.locator('body').innerHTML(), ...(await Promise.all(taps.map((heard) => heard()))));
  await closeDialogs(ann);

  const marker = /SECRET|864,?21[34]|(?:against |"difficulty":|"value":|,)(?:987|876)\b/;
  for (const text of seen) {
    expect(text).toContain('PUBLIC marker');
    expect(text.match(marker)).toBeNull();
  }
  expect(Object.values((await Ann.view()).checks[blind].results)).toEqual([
    { name: 'Wren', status: 'answered', spent: 0, terms: expect.anything() },
  ]);
  // The search would have found them: the GM has every one.
  expect(new Set(JSON.stringify(await gm.view()).match(/SECRET \w+/g)).size).toBe(21);
});
