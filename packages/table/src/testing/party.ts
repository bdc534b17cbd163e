import { scriptedTable } from './scripted-table';

/** Ann's Wren has Lockpicking 4 and 7 points. Bo's Bran has Lockpicking 2 and 3. The GM's Spy is secret, with 5 and 5. */
export function partyAt(ruleset = 'diceless') {
  const game = scriptedTable(ruleset);
  const { gm } = game;
  const [ann, bo] = [game.join('Ann'), game.join('Bo')];
  const category = game.table.ruleset.categories[0].id;
  const create = (name, level, points, seat?) =>
    gm.createCharacter({ name, points, seat, skills: [{ name: 'Lockpicking', category, level }] });
  const [wren, bran, spy] = [create('Wren', 4, 7, ann.seat), create('Bran', 2, 3, bo.seat), create('Spy', 5, 5)];
  const call = (characters, difficulty, more = {}) =>
    gm.callCheck({ characters, stat: lockpicking, difficulty, ...more });
  const contest = (one, other) =>
    gm.callContest({ sides: [one, other].map((character) => ({ character, stat: lockpicking })) });
  return { game, gm, ann, bo, wren, bran, spy, call, contest };
}

export const lockpicking = { skill: 'Lockpicking' };
