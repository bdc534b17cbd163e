import { commandPermissions } from '@plotpoint/table';
import { expect, test } from 'vitest';
import { commandTypes, randomOrder, seeded } from '../packages/table/src/testing';
import { routes } from './http/routes';
import { playedTable } from './testing/campaign';
import { asSeat, bareSocket, connect, request, smallTable } from './testing/client';
import { testServer } from './testing/server';

// Who may do what, stated apart from the code that enforces it. A new command or route fails here until it is listed.

const words = (text: string) => text.trim().split(/\s+/);

const commands = {
  player: words(`
    setDiscordId
    renameSeat withdrawRequest createCharacter takeReadyMade describeCharacter nameSkill changeHealth sitOut advance
    answerCheck proposeCheck tryCheck say roll saveNote pause addBoundary takeOffered giveItem changeItem shareClue
    declareAttack saveFormula markTrack`),
  gm: words(`
    letBackIn setWebhook choosePosts testWebhook
    setRole removeSeat replaceInvite changeSettings answerRequest copyCharacter editCharacter showCharacter
    handCharacter retireCharacter deleteCharacter awardPoints awardParty changeRules callCheck callContest withdrawCheck
    revealCheck saveCall deleteCall undo removeLine saveHandout showHandout deleteHandout endScene setTurnOrder passTurn
    endFight saveClock deleteClock resume removeBoundary endEvening offerCharacter saveContest arrangeHandout
    renameChapter prepareScene dealWounds limitWounds attack woundLosers`),
};

const stated = {
  'GET /healthz': 'anyone',
  'GET /livez': 'anyone',
  'GET /api/server': 'anyone',
  'GET /api/passphrase': 'founder',
  'GET /api/kept-seats': 'anyone',
  'POST /api/kept-seats': 'anyone',
  'DELETE /api/kept-seats': 'anyone',
  'GET /api/presets/:preset': 'anyone',
  'GET /api/ruleset.schema.json': 'anyone',
  'GET /api/invites/:invite': 'anyone',
  'POST /api/join': 'anyone',
  'POST /api/claims': 'anyone',
  'POST /api/pairings': 'anyone',
  'GET /api/pairing': 'anyone',
  'GET …/claim': 'anyone',
  'DELETE …/claim': 'anyone',
  'POST /api/tables': 'founder',
  'POST /api/restore': 'founder',
  'GET …/view': 'seat',
  'GET …/texts': 'seat',
  'GET …/texts/:digest': 'seat',
  'GET …/feed': 'seat',
  'GET …/log': 'seat',
  'GET …/ruleset': 'seat',
  'GET …/characters/:character': 'seat',
  'GET …/characters/:character/ledger': 'seat',
  'GET …/journal': 'seat',
  'GET …/evenings/:evening': 'seat',
  'GET …/pictures/:picture': 'seat',
  'POST …/characters': 'player',
  'POST …/pictures': 'player',
  'POST …/ruleset': 'gm',
  'POST …/screens': 'gm',
  'POST …/pairings': 'gm',
  'POST …/seats/:seat/link': 'gm',
  'GET …/backup': 'gm',
  'GET …/adventure': 'gm',
  'POST …/adventure': 'gm',
  'GET /api/adventures/:adventure': 'anyone',
  'DELETE …': 'gm',
};

test('every command and route has a stated permission', () => {
  expect(
    Object.fromEntries(Object.entries(commands).flatMap(([who, types]) => types.map((type) => [type, who]))),
  ).toEqual(commandPermissions);
  expect(Object.keys(commandPermissions).sort()).toEqual(commandTypes.toSorted());
  expect(
    Object.fromEntries(
      routes.map(({ method, path, permission }) => [
        `${method} ${path.replace('/api/tables/:table', '…')}`,
        permission,
      ]),
    ),
  ).toEqual(stated);
});

test('every route turns away those whom it is not for', async () => {
  const server = await testServer();
  const [{ gm, ann, thief }, other] = [await smallTable(server), await smallTable(server)];
  const screen = (await asSeat(server, gm, 'POST /screens')).json;
  const guarded = await testServer({ passphrase: 'mellon' });
  const before = (await asSeat(server, gm, 'GET /view')).text;

  for (const [route, permission] of Object.entries(stated)) {
    const path = route
      .replace('…', `/api/tables/${gm.table}`)
      .replace(':seat', gm.seat)
      .replace(':character', thief)
      .replace(/:\w+/, 'any');
    const barred = async (token?: string, at = server) => {
      const { status } = await request(at, path, { token });
      return status === 401 || status === 403 ? status : 'let in';
    };
    const seen =
      permission === 'founder'
        ? [await barred(gm.token, guarded)]
        : [await barred(), await barred(other.gm.token), await barred(screen.token), await barred(ann.token)];
    const expected = {
      anyone: ['let in', 'let in', 'let in', 'let in'],
      founder: [401],
      seat: [401, 401, 'let in', 'let in'],
      player: [401, 401, 403, 'let in'],
      gm: [401, 401, 403, 403],
    }[permission];
    expect(seen, route).toEqual(expected);
  }
  expect((await asSeat(server, gm, 'GET /view')).text).toBe(before);
});

/** Well-formed, for the commands that the table gives no occasion for just now. */
const anyFields = {
  ...Object.fromEntries(
    words(
      'seat request character check call target line handout from clock boundary scene chapter holder item clue track move',
    ).map((name) => [name, 'any']),
  ),
  ...{
    accept: true,
    requests: ['any'],
    checks: ['any'],
    offered: true,
    shown: true,
    to: 'all',
    action: 'decline',
    slot: 'any',
    name: 'Any',
    stat: { skill: 'Any' },
  },
  ...{ characters: ['any'], sides: [{ character: 'one' }, { character: 'other' }], difficulty: 1, reason: 'Any' },
};

test('every command is refused to a screen, the GM’s to a player, and all of them to a stranger', async () => {
  const server = await testServer();
  const [{ gm }, other] = [await playedTable(server, { steps: 60 }), await smallTable(server)];
  const newcomer = await connect(
    server,
    (await request(server, 'POST /api/join', { body: { invite: gm.view.table.invite, name: 'Cy' } })).json,
  );
  const screen = await connect(server, (await asSeat(server, gm, 'POST /screens')).json);
  await gm.send({ type: 'resume' });
  await gm.sees(({ online }) => online.includes(screen.seat));
  const before = JSON.stringify(gm.view);

  const random = seeded(1);
  for (const type of commandTypes) {
    const drawn = randomOrder(gm.view, random, { types: [type] });
    const order = drawn.type === type ? drawn : { type, ...anyFields };
    expect((await screen.send(order)).refusal.code, type).toBe('forbidden');
    if (commands.gm.includes(type)) expect((await newcomer.send(order)).refusal.code, type).toBe('forbidden');
    // The newcomer has no character, so whatever names one is someone else's.
    else if (order.character && type !== 'takeOffered')
      expect(['forbidden', 'not-found', 'against-rules'], type).toContain((await newcomer.send(order)).refusal.code);
  }
  for (const token of [other.gm.token, '', undefined]) {
    const { error, heard } = await bareSocket(server, { table: gm.table, token });
    expect([error.data.refusal.code, heard]).toEqual([expect.stringMatching(/unauthorized|invalid/), []]);
  }
  expect(JSON.stringify(gm.view)).toBe(before);
});
