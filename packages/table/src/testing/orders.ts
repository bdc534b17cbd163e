import { GM_NOTE, PARTY, postTopics, SHARED_NOTE, type CommandType, type Order, type View } from '@plotpoint/protocol';
import { commandSchemas } from '@plotpoint/protocol/schemas';
import { colours, emblems, limits, faceRangeOf, isPool, usualDifficulty } from '@plotpoint/rules';
import { ruleChangesBetween, sheetChangesBetween } from '@plotpoint/rules/changes';
import { presets } from '@plotpoint/rules/presets';
import { commandPermissions } from '..';
import { picksFrom, type Picks, type Style } from './picks';
import type { Random } from './random';
import { randomRuleset } from './rulesets';

const idsOf = (things) => things.map(({ id }) => id);
const formulas = [
  '2d6',
  '2d6+1 vs 8',
  '4d6kh3',
  'd%',
  '4dF',
  '3d6! # damage',
  '6d10cs>7',
  '2d6+',
  '{1d8!,1d6!!}kh1',
  '1d20<=@Luck',
  '2d6+@Agility',
];

/** The fields for one of `things`, or nothing if the seat sees none. */
const about = ({ pick }: Picks, things, fields) => (things.length > 0 ? fields(pick(things)) : undefined);

const someAudience = (p: Picks) => p.pick(['all', [], idsOf(p.some(p.people))]);
const someScene = (p: Picks) => p.maybe(0.4, () => p.pick(p.scenes)?.id);
const someChapter = (p: Picks) => p.pick([undefined, null, 'One', p.name()]);
const someItem = (p: Picks) => ({
  name: p.pick(['Coin', 'Rope', p.name()]),
  quantity: p.maybe(0.5, () => p.number(1, 3, limits.quantity)),
  note: p.maybe(0.3, p.reason),
});
const heldItems = ({ view, own }: Picks) =>
  [{ id: PARTY, items: view.stash }, ...own].flatMap(({ id, items }) => items.map((item) => ({ holder: id, item })));
const award = (p: Picks) => ({ points: p.number(1, 4, limits.purse), reason: p.reason() });
const attempt = (p: Picks) =>
  about(p, p.inPlay, (character) => ({
    character: character.id,
    stat: p.stat(character),
    move: someMove(p),
    reason: p.maybe(0.5, p.reason),
  }));

const someMove = (p: Picks) => p.maybe(0.3, () => p.pick(p.view.ruleset.moves)?.id);

function someDifficulty(p: Picks) {
  const { dice, hasDifficulty, lowestDifficulty } = p.view.ruleset;
  const usual = dice && !dice.fudge && !isPool(dice) ? 13 : dice ? 5 : 8;
  return p.maybe(hasDifficulty ? 1 : 0.5, () => p.number(lowestDifficulty, usual, limits.score));
}

const call = (p: Picks) =>
  about(p, p.inPlay, () => {
    const called = p.some(p.inPlay);
    return {
      characters: idsOf(called),
      stat: p.maybe(0.95, () => p.stat(called[0])),
      move: someMove(p),
      difficulty: someDifficulty(p),
      wordForEach: p.maybe(0.2, () => p.pick(p.view.ruleset.difficultyWords)?.name),
      secrecy: p.pick([undefined, 'open', 'hidden', 'blind', 'silent']),
      reason: p.maybe(0.5, p.reason),
      bonus: p.bonus(),
      goal: p.maybe(0.4, () => p.pick(['all', 'any', 'most'])),
      clue: p.maybe(0.3, () => p.text(limits.chatLength)),
      instead: p.maybe(0.15, () => [{ character: called.at(-1).id, stat: p.stat(called.at(-1)) }]),
    };
  });

function answer(p: Picks, { check, character, ...prompt }) {
  const { dice } = p.view.checks[check];
  const offer = p.maybe(0.7, () => p.pick(prompt.offers?.filter(({ cost }) => cost <= prompt.purse) ?? []));
  const isTyped = dice && p.view.table.realDice && p.chance(0.3);
  const face = () => p.whole(faceRangeOf(dice).min, faceRangeOf(dice).max);
  const faces = isTyped ? Array.from({ length: offer?.rolls ?? prompt.pool ?? dice.count }, face) : undefined;
  if (offer) return { check, character, action: 'spend', points: offer.cost, buy: offer.buy, faces };
  if (p.chance(0.15) || prompt.affordable === false) return { check, character, action: 'decline' };
  if (prompt.step === 'roll') return { check, character, action: 'roll', faces };
  if (prompt.step === 'pay') return { check, character, action: 'spend', points: prompt.cost };
  return { check, character, action: 'spend', points: prompt.offers ? 0 : p.whole(0, prompt.most), faces };
}

function aimed(p: Picks, attackers, more) {
  const fighters = idsOf(p.view.fight?.order ?? []);
  const character = p.pick(attackers.filter((id) => fighters.includes(id)));
  const targets = character ? fighters.filter((id) => id !== character) : [];
  return about(p, targets, (target) => ({ character, target, stat: p.maybe(0.5, () => p.stat()), ...more }));
}

const houseRules = (p: Picks) => ({
  ...(p.chance(0.3) ? p.pick([...presets, randomRuleset(p)]) : p.view.ruleset),
  spendingCap: p.pick([0, 3, 5, p.number(5, 5, limits.score)]),
  growthPrice: p.number(0, 5, limits.score),
});

/** How often each command is picked, and its fields, or nothing where the view offers no occasion for it. */
const orders: Record<CommandType, [weight: number, fields: (p: Picks) => object | undefined]> = {
  renameSeat: [1, (p) => ({ seat: p.chance(0.7) ? p.view.you.seat : p.pick(p.people).id, name: p.name() })],
  setRole: [1, (p) => about(p, p.people, ({ id, role }) => ({ seat: id, role: role === 'gm' ? 'player' : 'gm' }))],
  removeSeat: [1, (p) => (p.people.length > 3 ? { seat: p.pick(p.people).id } : undefined)],
  replaceInvite: [1, () => ({})],
  changeSettings: [
    1,
    (p) => ({
      name: p.maybe(0.3, p.name),
      approval: p.chance(0.3),
      realDice: p.chance(0.6),
      locked: p.maybe(0.5, () => p.chance(0.2)),
    }),
  ],
  answerRequest: [
    5,
    (p) => about(p, p.view.requests, ({ id, kind }) => ({ request: id, accept: kind !== 'check' && p.chance(0.8) })),
  ],
  letBackIn: [
    2,
    (p) =>
      about(p, p.view.requests, () => ({ requests: idsOf(p.view.requests).slice(0, 5), endOthers: p.chance(0.2) })),
  ],
  // No server allows this origin, so random play on a real one posts nowhere.
  setWebhook: [
    1,
    (p) => ({ url: p.pick([null, 'not a link', 'https://webhook.invalid/1', 'https://webhook.invalid/2']) }),
  ],
  choosePosts: [1, (p) => ({ [p.pick([...postTopics])]: p.chance(0.5) })],
  testWebhook: [1, () => ({})],
  setDiscordId: [1, (p) => ({ discordId: p.pick([null, '80351110224678912']) })],
  withdrawRequest: [1, (p) => about(p, p.view.requests, ({ id }) => ({ request: id }))],

  createCharacter: [
    2,
    (p) => ({
      name: p.name(),
      ...p.build(),
      description: p.maybe(0.3, () => p.text(limits.noteLength)),
      ...(p.view.you.role === 'gm' && {
        seat: p.maybe(0.3, () => p.pick(p.people).id),
        points: p.number(0, 9, limits.purse),
        alias: p.maybe(0.3, p.name),
        scene: someScene(p),
      }),
      ...(p.view.you.role === 'gm'
        ? p.chance(0.2) && { seat: undefined, count: p.whole(1, 2) }
        : { mends: p.characters.find(({ returned, seat }) => returned && seat === p.view.you.seat)?.id }),
    }),
  ],
  takeReadyMade: [
    1,
    (p) => about(p, p.view.ruleset.readyMade, ({ id }) => ({ readyMade: id, name: p.maybe(0.5, p.name) })),
  ],
  copyCharacter: [1, (p) => about(p, p.characters, ({ id }) => ({ character: id, copies: p.whole(1, 2) }))],
  editCharacter: [
    2,
    (p) =>
      about(p, p.characters, ({ id, sheet, points }) => ({
        character: id,
        build: p.maybe(0.5, p.build),
        changes: p.maybe(0.4, () => sheetChangesBetween(sheet, p.pick(p.characters).sheet)),
        was: p.maybe(0.5, () => ({ points })),
        points: p.maybe(0.6, () => p.number(0, 9, limits.purse)),
        reason: p.maybe(0.5, p.reason),
      })),
  ],
  describeCharacter: [
    2,
    (p) =>
      about(p, p.own, ({ id, gear }) => ({
        character: id,
        name: p.maybe(0.3, p.name),
        alias: p.view.you.role === 'gm' ? p.maybe(0.5, p.name) : undefined,
        gear: p.text(limits.noteLength),
        portrait: p.maybe(0.4, () => p.picture() ?? null),
        look: p.maybe(0.3, () => ({ colour: p.pick(colours), emblem: p.maybe(0.5, () => p.pick(emblems)) })),
        was: { gear },
      })),
  ],
  nameSkill: [
    1,
    (p) =>
      about(p, p.own, ({ id, sheet }) =>
        about(
          p,
          sheet.skills.filter(({ slot }) => slot?.includes('.') ?? true),
          ({ slot, name }) => ({ character: id, slot, name: p.name(), was: name || undefined }),
        ),
      ),
  ],
  changeHealth: [
    2,
    (p) =>
      about(p, p.own, ({ id, conditions }) => ({
        character: id,
        wounds: p.number(-2, 1, limits.score),
        add: p.maybe(0.6, () => [p.name()]),
        remove: p.some(conditions, 1),
      })),
  ],
  dealWounds: [
    2,
    (p) => about(p, p.inPlay, () => ({ characters: idsOf(p.some(p.inPlay)), wounds: p.number(-2, 2, limits.score) })),
  ],
  limitWounds: [
    1,
    (p) => about(p, p.inPlay, ({ id }) => ({ characters: [id], limit: p.pick([null, p.number(1, 4, limits.score)]) })),
  ],
  markTrack: [
    2,
    (p) =>
      about(p, p.own, ({ id }) =>
        about(p, p.view.ruleset.tracks, (track) => ({
          character: id,
          track: track.id,
          by: p.number(-1, 2, limits.score),
          size: p.maybe(0.2, () => p.number(1, 8, limits.score)),
        })),
      ),
  ],
  sitOut: [1, (p) => about(p, p.own, ({ id }) => ({ character: id, sittingOut: p.chance(0.3) }))],
  showCharacter: [
    2,
    (p) =>
      about(
        p,
        p.characters.filter(({ seat }) => !seat),
        ({ id, shown }) => ({ character: id, shown: !shown, sheet: p.maybe(0.5, () => p.chance(0.3)) }),
      ),
  ],
  handCharacter: [
    1,
    (p) => about(p, p.inPlay, ({ id }) => ({ character: id, seat: p.chance(0.3) ? null : p.pick(p.people).id })),
  ],
  offerCharacter: [
    2,
    (p) =>
      about(
        p,
        p.inPlay.filter(({ seat }) => !seat),
        ({ id, offered }) => ({ character: id, offered: !offered }),
      ),
  ],
  takeOffered: [2, (p) => about(p, p.view.offered, ({ id }) => ({ character: id, name: p.maybe(0.3, p.name) }))],
  retireCharacter: [
    2,
    (p) => about(p, p.characters, ({ id, status }) => ({ character: id, retired: status !== 'retired' })),
  ],
  deleteCharacter: [
    2,
    (p) =>
      about(
        p,
        p.characters.filter(({ status }) => status === 'retired'),
        ({ id }) => ({ character: id }),
      ),
  ],
  awardPoints: [4, (p) => about(p, p.characters, ({ id }) => ({ character: id, ...award(p) }))],
  awardParty: [2, award],
  advance: [
    3,
    (p) =>
      about(p, p.inPlay, (character) => ({
        character: character.id,
        stat: p.stat(character),
        category: p.category(),
        reason: p.reason(),
      })),
  ],
  changeRules: [
    1,
    (p) =>
      p.chance(0.5) ? { ruleset: houseRules(p) } : { changes: ruleChangesBetween(p.view.ruleset, houseRules(p)) },
  ],

  callCheck: [
    16,
    (p) => {
      const fields = call(p);
      const replaces = p.maybe(0.2, () => p.pick(p.checks.filter(({ open }) => open))?.id);
      const proposal = p.maybe(0.3, () => p.pick(p.view.requests.filter(({ kind }) => kind === 'check'))?.id);
      return (
        fields && {
          ...fields,
          replaces,
          proposal,
          prepared: p.maybe(0.2, () => p.pick(p.view.savedCalls)?.id),
          again: p.chance(0.5),
          automatic: p.chance(0.5),
        }
      );
    },
  ],
  callContest: [
    5,
    (p) => {
      const side = (character) => ({ character: character.id, stat: p.stat(character), bonus: p.bonus() });
      const first = p.pick(p.inPlay);
      return about(
        p,
        p.inPlay.filter((other) => other !== first),
        (second) => ({ sides: [side(first), side(second)], reason: p.maybe(0.5, p.reason), automatic: p.chance(0.5) }),
      );
    },
  ],
  answerCheck: [24, (p) => about(p, p.view.prompts, (prompt) => answer(p, prompt))],
  withdrawCheck: [
    1,
    (p) =>
      about(
        p,
        p.checks.filter(({ open }) => open),
        ({ id }) => ({ check: id }),
      ),
  ],
  revealCheck: [
    2,
    (p) =>
      about(
        p,
        p.checks.filter(({ open, secrecy }) => !open && secrecy !== 'open'),
        ({ id }) => ({ check: id }),
      ),
  ],
  proposeCheck: [1, attempt],
  tryCheck: [2, (p) => (usualDifficulty(p.view.ruleset) === undefined ? undefined : attempt(p))],
  saveCall: [
    2,
    (p) => {
      const old = p.maybe(0.5, () => p.pick(p.view.savedCalls));
      const fields = call(p);
      return fields && { ...fields, call: old?.id, was: p.maybe(0.7, () => old), scene: someScene(p) };
    },
  ],
  saveContest: [
    1,
    (p) => {
      const old = p.maybe(0.4, () => p.pick(p.view.savedContests));
      const sides = [{ stat: p.stat() }, { character: p.pick(p.inPlay)?.id, stat: p.stat(), bonus: p.bonus() }];
      return { sides, reason: p.maybe(0.5, p.reason), call: old?.id, was: old, scene: someScene(p) };
    },
  ],
  deleteCall: [1, (p) => about(p, [...p.view.savedCalls, ...p.view.savedContests], ({ id }) => ({ call: id }))],
  undo: [
    4,
    (p) =>
      about(
        p,
        p.view.feed.filter((line) => line.about),
        (line) => ({ target: line.about }),
      ),
  ],

  giveItem: [
    4,
    (p) => {
      const to = p.pick([PARTY, ...idsOf(p.characters)]);
      const moved = about(p, heldItems(p), ({ holder, item }) => ({ to, from: holder, name: item.name }));
      if (p.view.you.role !== 'gm' || (moved && p.chance(0.3))) return moved;
      return {
        to,
        ...someItem(p),
        prepared: p.maybe(0.3, () => p.pick(p.scenes.flatMap(({ items = [] }) => items))?.id),
      };
    },
  ],
  changeItem: [
    2,
    (p) =>
      about(p, heldItems(p), ({ holder, item }) => ({
        holder,
        item: item.id,
        name: p.maybe(0.3, p.name),
        note: p.maybe(0.3, p.reason),
        by: p.whole(-1, 1),
        was: { name: item.name },
      })),
  ],
  shareClue: [
    2,
    (p) =>
      about(
        p,
        p.view.feed.filter(({ kind, shares }) => kind === 'clue' && !shares),
        ({ id }) => ({ clue: id }),
      ),
  ],

  say: [
    4,
    (p) => ({
      text: p.chance(0.2) ? `/${p.pick(['r', 'gr', 'w'])} ${p.pick(formulas)}` : p.text(limits.chatLength),
      to: p.maybe(0.3, () => idsOf(p.some(p.people))),
      as: p.maybe(0.3, () => p.pick(p.own)?.id),
    }),
  ],
  saveFormula: [
    1,
    (p) => about(p, p.own, ({ id }) => ({ character: id, formula: p.pick(formulas), remove: p.chance(0.3) })),
  ],
  roll: [
    2,
    (p) => ({
      formula: p.pick(formulas),
      secret: p.chance(0.3),
      to: p.maybe(0.2, () => idsOf(p.some(p.people))),
      as: p.maybe(0.3, () => p.pick(p.own)?.id),
    }),
  ],
  removeLine: [
    1,
    (p) =>
      about(
        p,
        p.view.feed.filter(({ kind }) => kind === 'say'),
        ({ id }) => ({ line: id }),
      ),
  ],
  saveNote: [
    2,
    (p) =>
      about(p, [SHARED_NOTE, GM_NOTE, ...idsOf(p.own)], (note) => ({
        note,
        text: p.text(limits.noteLength),
        revision: p.view.notes[note]?.revision ?? 0,
      })),
  ],

  saveHandout: [
    2,
    (p) => {
      const old = p.maybe(0.4, () => p.pick(p.handouts));
      const id = p.picture();
      const words = { kind: p.pick(['scene', 'handout']), title: p.name(), text: p.text(limits.noteLength) };
      const gmText = p.maybe(0.5, () => `[[${p.pick(p.handouts)?.title}]] ![](picture:${p.picture()})`);
      const filed = { gmText, chapter: someChapter(p), within: someScene(p) };
      return { handout: old?.id, revision: old?.revision, ...words, ...filed, picture: id && { id, alt: p.reason() } };
    },
  ],
  arrangeHandout: [
    1,
    (p) =>
      about(p, p.handouts, ({ id }) => ({
        handout: id,
        before: p.pick([undefined, null, p.pick(p.handouts).id]),
        chapter: someChapter(p),
        putAway: p.maybe(0.5, () => p.chance(0.5)),
      })),
  ],
  renameChapter: [
    1,
    (p) =>
      about(
        p,
        p.handouts.filter(({ chapter }) => chapter),
        ({ chapter }) => ({ chapter, name: p.name() }),
      ),
  ],
  prepareScene: [
    2,
    (p) =>
      about(p, p.scenes, ({ id, cast = [], items = [] }) => ({
        scene: id,
        cast: idsOf(p.some(p.characters)),
        handouts: idsOf(p.some(p.handouts, 1)),
        items: [{ ...someItem(p), id: p.maybe(0.3, () => p.pick(items)?.id) }],
        clocks: p.maybe(0.3, () => [{ name: p.name(), size: 4, secret: p.chance(0.5) }]),
        remove: p.some([...cast, ...idsOf(items)], 1),
      })),
  ],
  showHandout: [
    3,
    (p) =>
      about(p, p.handouts, ({ id, audience }) => ({
        handout: id,
        to: someAudience(p),
        was: p.pick([undefined, audience, someAudience(p)]),
      })),
  ],
  deleteHandout: [1, (p) => about(p, p.handouts, ({ id }) => ({ handout: id }))],
  endScene: [1, (p) => (p.view.scene ? { handout: p.maybe(0.5, () => p.pick(p.view.scenes)) } : undefined)],
  setTurnOrder: [
    2,
    (p) =>
      about(p, p.inPlay, () => {
        const characters = idsOf(p.some(p.inPlay, 5));
        return {
          characters,
          was: p.pick([undefined, [], idsOf(p.view.fight?.order ?? [])]),
          groups: p.maybe(0.4, () => [p.some(characters)]),
          initiative: p.maybe(0.4, () => ({ stat: p.stat(), roll: Boolean(p.view.ruleset.dice) })),
        };
      }),
  ],
  attack: [6, (p) => aimed(p, p.view.fight?.acting ?? [], { against: p.maybe(0.3, () => p.stat()), bonus: p.bonus() })],
  declareAttack: [2, (p) => aimed(p, idsOf(p.own), p.chance(0.2) && { target: null })],
  woundLosers: [
    12,
    (p) =>
      about(
        p,
        p.view.fight?.attacks.filter(({ check, settled }) => !settled && !p.view.checks[check]?.open) ?? [],
        ({ check }) => ({ checks: [check], wounds: p.maybe(0.3, () => p.number(1, 2, limits.score)) }),
      ),
  ],
  passTurn: [2, (p) => p.view.fight && { from: p.view.fight.turn, back: p.chance(0.2) }],
  endFight: [1, (p) => p.view.fight && {}],
  saveClock: [
    2,
    (p) => {
      const old = p.maybe(0.6, () => p.pick(p.view.clocks));
      const whole = { name: p.name(), size: p.number(4, 6, 24), filled: p.whole(0, 4), secret: p.chance(0.4) };
      const fields = old ? Object.fromEntries(p.some(Object.entries(whole), 4)) : whole;
      return {
        clock: old?.id,
        ...fields,
        was: p.maybe(0.5, () => old),
        prepared: p.pick(p.scenes.flatMap(({ clocks = [] }) => clocks))?.id,
      };
    },
  ],
  deleteClock: [1, (p) => about(p, p.view.clocks, ({ id }) => ({ clock: id }))],

  // A pause stops the checks, so it is rare and soon over.
  pause: [1, (p) => p.maybe(0.3, () => ({}))],
  resume: [40, (p) => (p.view.table.paused ? {} : undefined)],
  addBoundary: [1, (p) => ({ kind: p.pick(['line', 'veil']), text: p.reason() })],
  removeBoundary: [1, (p) => about(p, p.view.boundaries, ({ id }) => ({ boundary: id }))],
  endEvening: [1, (p) => ({ award: p.maybe(0.5, () => award(p)) })],
};

export const commandTypes = Object.keys(commandSchemas) as CommandType[];

const forgotten = commandTypes.filter((type) => !(type in orders));
if (forgotten.length > 0) throw new Error(`Add a generator for ${forgotten.join(', ')}.`);

/**
 * A command that this seat might send next, made from its view alone. Most are accepted; some are stale, against the
 * rules or not the seat's to send. `types` narrows the choice; if the view gives no occasion for any, the seat talks.
 */
export function randomOrder(view: View, random: Random, options: Style & { types?: CommandType[] } = {}): Order {
  const { types = commandTypes, ...style } = options;
  const picks = picksFrom(view, random, style);
  const mayTryAnything = view.you.role === 'gm' || random.chance(0.05);
  const urn = types
    .filter((type) => mayTryAnything || commandPermissions[type] === 'player')
    .flatMap((type) => Array(orders[type][0]).fill(type));
  for (let tries = 0; tries < 50 && urn.length > 0; tries++) {
    const type = random.pick(urn);
    const fields = orders[type][1](picks);
    if (fields) return { type, ...fields };
  }
  return { type: 'say', text: 'Hm.' };
}
