import { colours, emblems, isRefused, limits } from '@plotpoint/rules';
import { describe, expect, test } from 'vitest';
import { adventureSchema, feedBefore, importAdventure, noRemarks, Updates, wholeView } from '.';
import { everyKindOfGame, randomOrder, seeded } from './testing';
import { lockpicking, partyAt } from './testing/party';

// Two tables play the same public game and keep different secrets. Whatever a player is sent must not tell them apart.

const STEPS = 260;
const FIRST_SEED = Number(process.env.SEED ?? 1);
const PUBLIC_COMMANDS = [
  'callCheck',
  'callContest',
  'answerCheck',
  'withdrawCheck',
  'awardParty',
  'changeHealth',
  'say',
  'giveItem',
  'dealWounds',
  'setTurnOrder',
  'attack',
  'passTurn',
  'endEvening',
  'resume',
];

const noteWith = (secret) =>
  `---\nk: ${secret}\n---\nAsk [[${secret}|him]]. %%${secret}%% <!-- ${secret} -->\n\n> [!secret] ${secret}\n${secret}\n\n![[${secret}.png]]`;

/** Every kind of secret that one table can have and its twin lack. Add each new kind here. */
const secrets = {
  silentCheck: ({ call, wren }, random) => call([wren], random.whole(1, 12), { secrecy: 'silent', clue: 'Hush' }),
  undoneSilentCheck: ({ gm, call, bran }) => gm.undo({ target: call([bran], 3, { secrecy: 'silent' }) }),
  checkOnASecretCharacter: ({ call, spy }) => call([spy], 1, { secrecy: 'silent' }),
  secretCharacter: ({ gm }, random) => gm.createCharacter({ name: 'Wren', points: random.whole(0, 9) }),
  secretAward: ({ gm, spy }) => gm.awardPoints({ character: spy, points: 1, reason: 'Spying' }),
  secretWound: ({ gm, spy }) => gm.changeHealth({ character: spy, wounds: 1 }),
  sheetOfAKnownCharacter: ({ gm, duke }, random) => {
    const constitution = gm.view().ruleset.woundsReduce;
    const attributes = constitution ? { [constitution]: random.whole(900, 999) } : {};
    gm.limitWounds({ characters: [duke], limit: random.whole(900, 999) });
    gm.editCharacter({ character: duke, build: { attributes }, points: gm.view().characters[duke].points + 1 });
    gm.describeCharacter({ character: duke, gear: `Poison ${random.whole(1, 9)}` });
    gm.undo({ target: gm.changeHealth({ character: duke, wounds: 1, add: ['Poisoned'] }) });
  },
  secretTrack: ({ game, gm, spy }, random) => {
    const track = game.table.ruleset.tracks[0]?.id;
    if (track) game.send(gm.seat, { type: 'markTrack', character: spy, track, size: random.whole(1, 99) });
  },
  renamedStranger: ({ gm, spy }, random) =>
    gm.describeCharacter({ character: spy, name: `Spy ${random.whole(1, 999)}` }),
  renamedAfterLeavingPlay: ({ gm, ghost }, random) =>
    gm.describeCharacter({ character: ghost, name: `Ghost ${random.whole(1, 999)}` }),
  strangersLook: ({ gm, spy }, random) =>
    gm.describeCharacter({ character: spy, look: { colour: random.pick(colours), emblem: random.pick(emblems) } }),
  strangerAnswers: ({ gm, spy }) => {
    const { prompts, checks } = gm.view();
    const prompt = prompts.find(({ check, character }) => character === spy && !checks[check].contest);
    if (prompt)
      gm.answerCheck({ check: prompt.check, character: spy, action: prompt.step === 'roll' ? 'roll' : 'decline' });
  },
  whisper: ({ bo, gm }) => bo.say({ text: 'Psst', to: [gm.seat] }),
  removedWhisper: ({ bo, gm }) => gm.removeLine({ line: bo.say({ text: 'Psst', to: [gm.seat] }) }),
  whisperedRoll: ({ bo, gm }) => bo.roll({ formula: '2d6', to: [gm.seat] }),
  rollForTheGm: ({ bo }) => bo.roll({ formula: '2d6', secret: true }),
  rollOfASecretStat: ({ gm, spy }) => gm.roll({ formula: '1d6+@Lockpicking', as: spy, secret: true }),
  privateNote: ({ bo, bran }) =>
    bo.saveNote({ note: bran, text: 'Mine', revision: bo.view().notes[bran]?.revision ?? 0 }),
  gmNote: ({ gm }) => gm.saveNote({ note: 'gm', text: 'Plans', revision: gm.view().notes.gm?.revision ?? 0 }),
  webhook: ({ gm }, random) => {
    gm.setWebhook({ url: `https://webhook.invalid/${random.whole(1, 999)}` });
    gm.choosePosts({ calls: random.chance(0.5) });
    gm.testWebhook();
  },
  discordId: ({ bo }, random) => bo.setDiscordId({ discordId: `80351110224678${random.whole(100, 999)}` }),
  savedCall: ({ gm }) => gm.saveCall({ stat: lockpicking, difficulty: 4 }),
  secretClock: ({ gm }) => gm.deleteClock({ clock: gm.saveClock({ name: 'Doom', size: 4, filled: 1, secret: true }) }),
  savedContest: ({ gm }) =>
    gm.deleteCall({ call: gm.saveContest({ sides: [{ stat: lockpicking }, { stat: lockpicking }] }) }),
  secretItem: ({ gm, spy }) => gm.giveItem({ to: spy, name: 'Dagger' }),
  preparation: ({ gm, spy, mill }, random) => {
    gm.prepareScene({ scene: mill, cast: [spy], items: [{ name: 'Key' }] });
    gm.arrangeHandout({
      handout: mill,
      before: null,
      chapter: `Part ${random.whole(1, 9)}`,
      putAway: random.chance(0.5),
    });
  },
  secretsInAText: ({ gm, mill }, random) => {
    const secret = `Odo${random.whole(1, 999)}`;
    const { revision } = gm.view().handouts[mill];
    gm.saveHandout({ handout: mill, revision, kind: 'scene', title: 'Mill', text: noteWith(secret), gmText: secret });
  },
  importedAdventure: ({ game, gm }) => {
    // Its names are those of what Ann has, and of what the links in her scene lead to.
    const scenes = ['Mill', 'Odo'].map((title) => ({ title, text: noteWith('Odo'), chapter: 'One', cast: ['odo'] }));
    const adventure = adventureSchema.parse({ scenes, characters: [{ id: 'odo', name: 'Odo', notes: 'He lies' }] });
    const upload = { adventure, pictures: new Map(), remarks: noRemarks() };
    game.act((table, context) => importAdventure(table, gm.seat, upload, context).decision);
  },
  proposal: ({ bo, bran }) => {
    bo.proposeCheck({ character: bran, stat: lockpicking });
    bo.withdrawRequest({ request: bo.view().requests[0].id });
  },
  sceneForAnother: ({ game, gm, bo }, random) => {
    const handout = gm.saveHandout({
      kind: 'scene',
      title: 'Cellar',
      text: '',
      picture: { id: game.upload(gm), alt: '' },
    });
    gm.showHandout({ handout, to: [bo.seat] });
    if (random.chance(0.5)) gm.endScene({ handout });
  },
};

/** All that a seat is sent, as the server would send it. */
function wiretap(game, seat) {
  let shown = new Updates(game.table, []).shownTo(seat);
  const messages = [JSON.stringify(wholeView(shown))];
  const listen = () => {
    const updates = new Updates(game.table, []);
    const next = updates.shownTo(seat);
    const patch = updates.patchBetween(shown, next);
    if (patch) messages.push(patch);
    shown = next;
  };
  const { act } = game;
  game.act = (deciding) => {
    const decision = act(deciding);
    listen();
    return decision;
  };
  return messages;
}

function twins(preset) {
  return [partyAt(preset), partyAt(preset)].map((party) => {
    const screen = party.game.screen();
    const mill = party.gm.saveHandout({ kind: 'scene', title: 'Mill', text: noteWith('Odo') });
    party.gm.showHandout({ handout: mill, to: 'all' });
    const vital = party.game.table.ruleset.woundsReduce;
    const duke = party.gm.createCharacter({ name: 'Duke', attributes: vital ? { [vital]: 9 } : {} });
    party.gm.changeHealth({ character: duke, wounds: 1 });
    party.gm.showCharacter({ character: duke, shown: true, sheet: false });
    const ghost = party.gm.createCharacter({ name: 'Ghost' });
    party.gm.showCharacter({ character: ghost, shown: true, sheet: false });
    party.gm.retireCharacter({ character: ghost, retired: true });
    const heard = Object.fromEntries(
      Object.entries({ ann: party.ann, gm: party.gm, screen }).map(([name, { seat }]) => [
        name,
        wiretap(party.game, seat),
      ]),
    );
    return { ...party, mill, duke, ghost, heard };
  });
}

/** Real ids are random, and scripted ones count the secret lines too. This numbers them as a reader meets them. */
function renumbered(text) {
  const ids = new Map();
  return text.replace(/public\d+-\d+/g, (id) => ids.get(id) ?? ids.set(id, `#${ids.size}`).get(id));
}

/** Stops at the first difference, since all that follows from it is noise. */
function expectSame(...streams) {
  const [one, other] = streams.map((messages) => renumbered(messages.join('\n')).split('\n'));
  for (const [index, message] of one.entries()) expect(other[index]).toBe(message);
  expect(other).toHaveLength(one.length);
}

const rollingFrom = (seed) => {
  const random = seeded(seed);
  return (sides) => random.whole(1, sides);
};

/** The same call, apart from what its secrecy keeps. A hidden one is out of reach at both tables, so that it ends alike. */
function withOwnSecrets(called, twin, { spy, game }) {
  if (called.type !== 'callCheck') return called;
  // At the second table, a secret character is in every other check.
  const order =
    twin === 1 && called.difficulty % 2 === 0 ? { ...called, characters: [spy, ...called.characters] } : called;
  const { hasDifficulty, dice, difficultyWords } = game.table.ruleset;
  const isOutOfReach = hasDifficulty && !dice?.extremes;
  const wordForEach = order.wordForEach && difficultyWords.at(-twin).name;
  if (order.secrecy === 'hidden')
    return { ...order, difficulty: 900 + twin, wordForEach: undefined, clue: `Clue ${isOutOfReach && twin}` };
  return order.secrecy === 'blind'
    ? { ...order, difficulty: twin === 0 ? 1 : 30, wordForEach, clue: `Clue ${twin}` }
    : order;
}

function play(preset, seed) {
  const tables = twins(preset);
  const random = seeded(seed);
  const kept = new Set();
  for (let step = 0; step < STEPS; step++) {
    const view = tables[0].ann.view();
    const isAnn = random.chance(0.4);
    // The GM's public commands are made from what Ann sees, so that they too are the same at both tables.
    const order = isAnn
      ? randomOrder(view, random)
      : randomOrder({ ...view, you: { seat: tables[0].gm.seat, role: 'gm' } }, random, { types: PUBLIC_COMMANDS });
    const isBlind = view.checks[order.check]?.secrecy === 'blind';
    const pause = random.chance(0.02) ? limits.eveningQuietMs : 1000;

    for (const [twin, table] of tables.entries()) {
      const { game, ann, gm, heard } = table;
      game.now += pause;
      game.idsFrom(`secret${twin}-${step}`);
      game.rollDie = rollingFrom(step * 2 + twin);
      // The second table keeps enough secrets to overflow every recent window, and the first few.
      for (let count = twin === 1 ? 4 : Number(step % 10 === 0); count > 0 && !game.table.paused; count--) {
        const kind = count > 3 ? 'silentCheck' : random.pick(Object.keys(secrets));
        secrets[kind](table, random);
        kept.add(kind);
      }
      game.idsFrom(`public${step}`);
      game.rollDie = rollingFrom(isBlind ? step * 2 + twin : -step);
      // A secret character's clue shifts the scripted ids of the others, so a clue is known by its place in the feed.
      const clue = order.type === 'shareClue' && ann.view().feed[view.feed.findIndex(({ id }) => id === order.clue)];
      const own = clue ? { ...order, clue: clue.id } : withOwnSecrets(order, twin, table);
      const answer = game.send((isAnn ? ann : gm).seat, own);
      if (isAnn) heard.ann.push(JSON.stringify(isRefused(answer) ? answer : { created: answer.created }));
    }
  }
  return { tables, kept };
}

async function fetchedBy({ game, ann }) {
  const ledgers = await Promise.all(Object.keys(ann.view().characters).map(ann.ledger));
  const recaps = await Promise.all(ann.view().evenings.map(({ id }) => ann.recap(id)));
  const page = await feedBefore(game.table, ann.seat, {}, game.read);
  return renumbered(JSON.stringify([ann.view(), ann.history(), ledgers, recaps, page, await ann.journal()]));
}

const games = Object.entries(everyKindOfGame(FIRST_SEED));

describe.each(games.map((game, index) => [...game, FIRST_SEED + index]))('at %s', (_, preset, seed) => {
  test('tables that differ only in secrets send a player and a screen the same bytes', async () => {
    const { tables, kept } = play(preset, seed);
    const [few, many] = tables;
    expectSame(few.heard.ann, many.heard.ann);
    expectSame(few.heard.screen, many.heard.screen);
    expect(await fetchedBy(many)).toBe(await fetchedBy(few));

    expect(kept).toEqual(new Set(Object.keys(secrets)));
    expect(few.ann.history().length).toBeGreaterThan(limits.recentLines);
    expect(many.gm.history().length - many.ann.history().length).toBeGreaterThan(limits.undoable);
  });

  test('a stranger in a contest gives away neither its name nor its scores', async () => {
    const tables = twins(preset);
    for (const [twin, { game, gm, wren, spy, contest }] of tables.entries()) {
      game.rollDie = () => 3;
      const skills = [{ name: 'Lockpicking', category: game.table.ruleset.categories[0].id, level: 8 + twin }];
      gm.editCharacter({ character: spy, build: { skills }, points: 1 + twin });
      gm.describeCharacter({ character: spy, name: `Spy ${twin}`, alias: 'A hooded figure' });
      const [won, withdrawn, undone] = [contest(wren, spy), contest(spy, wren), contest(wren, spy)];
      for (const { check, character, step } of gm.view().prompts.filter(({ check }) => check === won)) {
        gm.answerCheck({ check, character, action: step === 'roll' ? 'roll' : 'decline' });
      }
      gm.withdrawCheck({ check: withdrawn });
      gm.undo({ target: undone });
    }
    for (const seat of ['ann', 'screen']) expect(tables[0].heard[seat]).toEqual(tables[1].heard[seat]);
    expect(await fetchedBy(tables[0])).toBe(await fetchedBy(tables[1]));
    expect(tables[0].ann.reads().join()).toMatch(/A hooded figure, against Wren.*(Success|Tie)/);
  });

  test('a fight tells nothing of a foe’s purse or wounds, nor of strangers who are not in it', async () => {
    const tables = twins(preset);
    for (const [twin, { game, gm, ann, wren, spy, duke }] of tables.entries()) {
      game.rollDie = () => 3;
      game.idsFrom(`secret${twin}`);
      const unmet = twin === 1 ? [gm.createCharacter({ name: 'Lurker' })] : [];
      for (const character of [spy, duke]) gm.editCharacter({ character, points: 9 });
      for (const character of [spy, duke]) gm.editCharacter({ character, points: twin * 2 });
      game.idsFrom('public0');
      const thug = gm.createCharacter({ name: `Thug ${twin}` });
      gm.setTurnOrder({ characters: [wren, spy, duke, thug] });
      for (const character of [spy, duke])
        gm.declareAttack({ character, target: wren, stat: { skill: `Poison ${twin}` } });
      for (const target of [spy, duke]) {
        const check = gm.attack({ character: wren, target, stat: lockpicking });
        for (const person of [gm, ann]) {
          const character = person === gm ? target : wren;
          const action = game.table.ruleset.dice ? 'roll' : 'decline';
          if (gm.view().prompts.some((prompt) => prompt.character === character))
            person.answerCheck({ check, character, action });
        }
      }
      gm.undo({
        target: gm.dealWounds({ characters: [wren, ...(twin === 1 ? [spy, duke, ...unmet] : [])], wounds: 1 }),
      });
    }
    for (const seat of ['ann', 'screen']) expectSame(tables[0].heard[seat], tables[1].heard[seat]);
    expect(await fetchedBy(tables[0])).toBe(await fetchedBy(tables[1]));
    expect(tables[0].ann.view().fight.order.map(({ name }) => name)).toEqual([
      'Wren',
      'A stranger',
      'Duke',
      'Stranger 2',
    ]);
  });

  // Without difficulties, a hidden check has only its odds to keep.
  test.each([...(preset.hasDifficulty ? ['hidden'] : []), 'blind', 'silent'])(
    'revealing a %s check makes them differ',
    (secrecy) => {
      const tables = twins(preset);
      const checks = tables.map(({ game, ann, wren, call }, twin) => {
        game.rollDie = () => (secrecy === 'hidden' ? 3 : 2 + twin);
        const check = call([wren], 900 + twin, { secrecy });
        if (secrecy !== 'silent')
          ann.answerCheck({ check, character: wren, action: game.table.ruleset.dice ? 'roll' : 'decline' });
        return check;
      });
      expect(tables[0].heard.ann).toEqual(tables[1].heard.ann);
      tables.forEach(({ gm }, twin) => gm.revealCheck({ check: checks[twin] }));
      expect(tables[0].heard.ann).not.toEqual(tables[1].heard.ann);
    },
  );
});

test.each(['diceless', '2d6-points', 'fudge'])(
  'at %s a sealed bid is kept from the other side and the GM, until both are in',
  (preset) => {
    const tables = twins(preset);
    const checks = tables.map(({ game, gm, bo, wren, bran, call, contest, heard }, twin) => {
      game.rollDie = () => 1 + twin;
      const check = contest(wren, bran);
      bo.answerCheck({ check, character: bran, action: 'spend', points: twin * 3 });
      // The GM probes the purse.
      call([bran], 4);
      heard.gm.push(
        JSON.stringify(game.send(gm.seat, { type: 'advance', character: bran, stat: lockpicking, reason: 'Probe' })),
      );
      return check;
    });
    for (const seat of ['ann', 'gm', 'screen']) expect(tables[0].heard[seat]).toEqual(tables[1].heard[seat]);
    tables.forEach(({ ann, wren }, twin) =>
      ann.answerCheck({ check: checks[twin], character: wren, action: 'spend', points: 0 }),
    );
    for (const seat of ['ann', 'gm', 'screen']) expect(tables[0].heard[seat]).not.toEqual(tables[1].heard[seat]);
  },
);
