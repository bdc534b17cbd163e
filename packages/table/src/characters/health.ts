import { fact, publicName, type Character, type Fact, type Id } from '@plotpoint/protocol';
import {
  afterBlows,
  healthOf,
  isGravelyHurt,
  isRefused,
  limits,
  refuse,
  refusedAt,
  sameName,
  sizeOfTrack,
  trackNamed,
  trackReading,
} from '@plotpoint/rules';
import type { Health, Refused, Ruleset } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import type { AddressedLine } from '../feed/lines';
import { stamp, together, type Act, type Decider, type Effects } from '../kernel/act';
import { fileUnder } from '../kernel/memo';
import { factOfValue, valuesBetween } from './changes';
import { changing, undoable } from './events';
import { findAllInPlay, findOwn, publicHealth } from './state';

/** One character before and after an act. */
interface Blow {
  before: Character;
  after: Character;
}

export const withWounds = (ruleset: Ruleset, character: Character, added: number): Character => ({
  ...character,
  ...afterBlows(ruleset, character, added),
});

/** Each thing that can be said of someone, for one and for several. */
const sayings = {
  marked: ['isAt', 'allAreAt'],
  wounded: ['takesWounds', 'eachTakesWounds'],
  healed: ['recovers', 'eachRecovers'],
  down: ['goesDown', 'allGoDown'],
  up: ['isUp', 'allAreUp'],
  hurt: ['isHurt', 'allAreHurt'],
  unhurt: ['isUnhurt', 'allAreUnhurt'],
  gained: ['isNow', 'allAreNow'],
  lost: ['isNoLonger', 'allAreNoLonger'],
} as const;

interface News {
  saying: keyof typeof sayings;
  name: string;
  what?: Fact | string;
}

/** Those of whom the same is said share a sentence. */
function storyOf(news: News[]): Fact[] {
  const alike = new Map<string, News[]>();
  for (const item of news) fileUnder(alike, JSON.stringify([item.saying, item.what]), item);
  const place = ([first]: News[]) => Object.keys(sayings).indexOf(first?.saying ?? '');
  return [...alike.values()]
    .sort((a, b) => place(a) - place(b))
    .flatMap(([first, ...others]) => {
      if (!first) return [];
      const names = [first, ...others].map(({ name }) => name);
      return fact(sayings[first.saying][others.length > 0 ? 1 : 0], { names, what: first.what ?? '' });
    });
}

function fallNews(name: string, before?: Health, after?: Health): News[] {
  if ((before === 'down') === (after === 'down')) return [];
  return [{ saying: after === 'down' ? 'down' : 'up', name }];
}

function woundsFact(count: number, isGrave: boolean) {
  if (count === 1) return fact(isGrave ? 'aGraveWound' : 'aWound');
  return fact(isGrave ? 'graveWounds' : 'someWounds', { count });
}

function wholeNews(ruleset: Ruleset, { before, after }: Blow): News[] {
  const { name } = after;
  const values = valuesBetween(before, after).flatMap((value): News[] => {
    if (value.of === 'condition') return [{ saying: value.gained ? 'gained' : 'lost', name, what: value.name }];
    const track = value.of === 'track' && trackNamed(ruleset, value.id);
    if (track) {
      const reading = { track: track.name, count: trackReading(after, track), size: sizeOfTrack(after, track) };
      return [{ saying: 'marked', name, what: fact('trackAt', reading) }];
    }
    const added = after.wounds - before.wounds;
    const what = woundsFact(Math.abs(added), added > 0 && isGravelyHurt(ruleset, after));
    return [{ saying: added > 0 ? 'wounded' : 'healed', name, what }];
  });
  return [...values, ...fallNews(name, healthOf(ruleset, before), healthOf(ruleset, after))];
}

/** Of a character whose sheet they cannot see, players learn only a change in how it looks. */
function publicNews(table: Table, blow: Blow): News[] {
  if (blow.after.shown) return wholeNews(table.ruleset, blow);
  const name = publicName(blow.after);
  const [before, after] = [publicHealth(table, blow.before), publicHealth(table, blow.after)];
  if (before === after) return [];
  return after === undefined || before === 'down' || after === 'down'
    ? fallNews(name, before, after)
    : [{ saying: after, name }];
}

/** Any number of characters are hurt or healed, with one line and one undo. */
export function changingHealth(act: Act, all: Blow[], as: 'health' | 'edit' = 'health'): Effects | Refused {
  const { table } = act;
  const blows = all.filter(({ before, after }) => valuesBetween(before, after).length > 0);
  const [first] = blows;
  if (!first) {
    const who = all.length === 1 ? all[0]?.before.name : undefined;
    return refuse('conflict', `That would change nothing about ${who ?? 'any of them'}.`, 'no-change');
  }
  const seen = blows.filter((blow) => publicNews(table, blow).length > 0);
  const names = blows.map(({ after }) => after.name);
  const mask = {
    names: seen.map(({ after }) => publicName(after)),
    story: storyOf(seen.flatMap((blow) => publicNews(table, blow))),
  };
  const audience: Id[] | undefined = seen.length > 0 ? undefined : [];
  const edits = blows.map(({ before, after }) => ({ character: after.id, values: valuesBetween(before, after) }));

  const stamped = stamp(act);
  const about = stamped.id;
  const head = { ...stamped, about, story: storyOf(blows.flatMap((blow) => wholeNews(table.ruleset, blow))) };
  const changes = valuesBetween(first.before, first.after).map((value) => factOfValue(table.ruleset, value));
  const line: AddressedLine['line'] =
    as === 'edit' ? { ...head, kind: 'edit', name: first.after.name, changes } : { ...head, kind: 'health', names };
  const isMasked = !audience && !(as === 'edit' && first.after.shown);
  return together(
    { lines: [{ line, for: audience, mask: isMasked ? mask : undefined }], created: about },
    ...blows.map(({ before, after: { wounds, conditions, tracks } }) =>
      changing(before, { wounds, conditions, tracks }),
    ),
    undoable({
      id: about,
      what: fact('editOf', { name: audience ? names : mask.names }),
      for: audience,
      purses: [],
      edits,
    }),
  );
}

/** Wounds come as a difference, so two people marking the same blow at once are both seen in the feed. */
export const changeHealth: Decider<'changeHealth'> = (act, { character: id, wounds = 0, add = [], remove = [] }) => {
  const before = findOwn(act, id);
  if (isRefused(before)) return before;
  const conditions = before.conditions.filter((condition) => !remove.some((name) => sameName(name, condition)));
  for (const name of add) if (!conditions.some((condition) => sameName(condition, name))) conditions.push(name);
  if (conditions.length > limits.conditions) {
    return refuse('too-large', `A sheet has room for ${limits.conditions} conditions.`, 'sheet-full', ['add']);
  }
  // Programs know this command's line as an edit.
  return changingHealth(
    act,
    [{ before, after: { ...withWounds(act.table.ruleset, before, wounds), conditions } }],
    'edit',
  );
};

export const dealWounds: Decider<'dealWounds'> = (act, { characters: ids, wounds }) => {
  const characters = findAllInPlay(act, ids);
  if (isRefused(characters)) return refusedAt(characters, 'characters');
  return changingHealth(
    act,
    characters.map((before) => ({ before, after: withWounds(act.table.ruleset, before, wounds) })),
  );
};

export const limitWounds: Decider<'limitWounds'> = (act, { characters: ids, limit }) => {
  const characters = findAllInPlay(act, ids);
  if (isRefused(characters)) return refusedAt(characters, 'characters');
  return together(...characters.map((character) => changing(character, { woundLimit: limit })));
};
