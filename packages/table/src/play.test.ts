import { applyPatch } from '@plotpoint/protocol';
import { isRefused, limits } from '@plotpoint/rules';
import { beforeAll, describe, expect, test } from 'vitest';
import {
  blankTable,
  claimSeat,
  evolve,
  firstGm,
  forBackup,
  fromSnapshot,
  snapshotOf,
  Updates,
  viewFor,
  wholeView,
} from '.';
import { isOpen } from './checks/state';
import { commandTypes, everyKindOfGame, randomOrder, scriptedTable, seeded } from './testing';
import { asJson } from './testing/scripted-table';

const STEPS = 700;
const FIRST_SEED = Number(process.env.SEED ?? 1);

/** Several seats send what their views suggest, with some texts and numbers at their limits. */
function playAtRandom(preset, seed) {
  const random = seeded(seed);
  const game = scriptedTable(preset);
  game.rollDie = (sides) => random.whole(1, sides);
  game.screen();
  const run = { game, outcomes: [], patched: {}, lowestPurse: 0, strayOpenChecks: 0 };
  const sent = {};

  for (let step = 0; step < STEPS; step++) {
    game.now += random.chance(0.01) ? limits.eveningQuietMs : 1000;
    const people = Object.values(game.table.seats).filter(({ role }) => role !== 'watcher');
    if (people.length < 4 && !game.table.settings.locked) game.join(`Player ${step}`);
    if (step % 40 === 0) game.act((table, context) => claimSeat(table, people.at(-1).id, `claim ${step}`, context));
    const { id } = random.chance(0.5) ? firstGm(game.table) : random.pick(people);
    const order = randomOrder(viewFor(game.table, id, []), random, { extreme: 0.08 });
    if (order.type === 'saveHandout' && id === firstGm(game.table).id && random.chance(0.5)) {
      order.picture = { id: game.upload({ seat: id }), alt: '' };
    }
    run.outcomes.push({ type: order.type, isAccepted: !isRefused(game.send(id, order)) });

    run.lowestPurse = Math.min(run.lowestPurse, ...Object.values(game.table.characters).map(({ points }) => points));
    const { open, finished, seen } = game.table.checks;
    run.strayOpenChecks += [...finished, ...seen].filter((check) => isOpen(check) !== open.includes(check)).length;
    run.strayOpenChecks += open.filter((check) => !isOpen(check)).length;
    const updates = new Updates(game.table, []);
    for (const seat of Object.keys(game.table.seats)) {
      const shown = updates.shownTo(seat);
      run.patched[seat] = sent[seat]
        ? applyPatch(run.patched[seat], JSON.parse(updates.patchBetween(sent[seat], shown) ?? '[]'))
        : asJson(wholeView(shown));
      sent[seat] = shown;
    }
  }
  return run;
}

const games = everyKindOfGame(FIRST_SEED);
const runs = {};
const everyoneAt = (game) => Object.keys(game.table.seats).map(game.person);

beforeAll(() => {
  for (const [index, name] of Object.keys(games).entries()) runs[name] = playAtRandom(games[name], FIRST_SEED + index);
}, 120_000);

test('random play has every command accepted at some point, and a fair share refused', () => {
  const outcomes = Object.values(runs).flatMap((run) => run.outcomes);
  const taken = outcomes.filter(({ isAccepted }) => isAccepted);
  expect(new Set(taken.map(({ type }) => type))).toEqual(new Set(commandTypes));
  expect(taken.length / outcomes.length).toBeGreaterThan(0.7);
  expect(taken.length / outcomes.length).toBeLessThan(0.97);
});

describe.each(Object.keys(games))('after random play at %s', (preset) => {
  test('the open checks are just those of the recent ones that wait for an answer', () => {
    expect(runs[preset].strayOpenChecks).toBe(0);
  });

  test('no purse was ever below zero', () => {
    expect(runs[preset].lowestPurse).toBe(0);
  });

  test('every ledger sums to its purse, for every seat that sees it', async () => {
    for (const person of everyoneAt(runs[preset].game)) {
      for (const { id, points } of Object.values(person.view().characters)) {
        const { rows } = await person.ledger(id);
        expect(rows.reduce((sum, row) => sum + row.points, 0)).toBe(points);
      }
    }
  });

  test('the patches have rebuilt every view', () => {
    const { game, patched } = runs[preset];
    for (const person of everyoneAt(game)) expect(patched[person.seat]).toEqual(person.view());
  });

  test('every feed is the end of that seat’s history', () => {
    for (const person of everyoneAt(runs[preset].game)) {
      const { feed } = person.view();
      expect(feed.length).toBeGreaterThan(limits.recentLines * 0.9);
      expect(feed).toEqual(person.history().slice(-feed.length));
    }
  });

  test('a backup, which has no sealed bid, shows every finished check as the table does', () => {
    const { table, log } = runs[preset].game;
    const restored = log.reduce((before, entry) => evolve(before, forBackup(table, entry)), blankTable);
    const finishedAt = (at) => Object.values(viewFor(at, firstGm(at).id, []).checks).filter(({ open }) => !open);
    expect(asJson(finishedAt(restored))).toEqual(asJson(finishedAt(table)));
  });

  test('the stored log and a snapshot each give the very same table', () => {
    const { table, replayed } = runs[preset].game;
    expect(asJson(replayed)).toEqual(asJson(table));
    expect(asJson({ ...fromSnapshot(snapshotOf(table)), records: table.records })).toEqual(asJson(table));
  });
});
