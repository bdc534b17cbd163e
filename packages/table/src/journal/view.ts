import { publicName, type Character, type Id, type Journal } from '@plotpoint/protocol';
import type { Entry, Event } from '../assembly/entry';
import type { Table } from '../assembly/table';
import { isKnown, isNamedInPublic } from '../characters/state';
import { isContest } from '../checks/state';
import type { AddressedLine } from '../feed/lines';
import { linesFor } from '../feed/view';

type Known = Pick<Character, 'name' | 'alias' | 'shown' | 'known' | 'stranger' | 'status'> & { seat?: Id | null };

/** Players have it in their view, under its own name. */
const isInSight = (character: Known) => character.shown || isKnown(character);

/** Follows the characters through the log, and notes each of the GM's as it comes before the players. */
function peopleMet() {
  const known = new Map<Id, Known>();
  const met = new Map<string, Journal['people'][number]>();
  let fighters: Id[] = [];

  /** A secret one is told apart by its label alone, since its id would say when two labels are one person. */
  function meet(id: Id, at: number) {
    const character = known.get(id);
    if (!character || typeof character.seat === 'string') return;
    const name = publicName(character);
    const key = isNamedInPublic(character) ? id : `called ${name}`;
    met.set(key, { id: isNamedInPublic(character) ? id : undefined, name, at: met.get(key)?.at ?? at });
  }

  function follow(event: Event, at: number) {
    const stranger = event.type === 'strangerMet' && known.get(event.character);
    if (stranger) known.set(event.character, { ...stranger, stranger: event.number });
    if (event.type === 'turnsChanged') for (const id of (fighters = event.fight.order)) meet(id, at);
    if (event.type === 'fightEnded') fighters = [];
    if (event.type === 'checkCalled' && isContest(event.check))
      for (const { character } of event.check.attempts) meet(character, at);
    if (event.type !== 'characterCreated' && event.type !== 'characterChanged') return;
    const id = event.type === 'characterCreated' ? event.character.id : event.character;
    const before = known.get(id) ?? { name: '', shown: false, status: 'ready' };
    const character = { ...before, ...(event.type === 'characterCreated' ? event.character : event.changes) };
    known.set(id, character);
    if (!isInSight(character)) return;
    meet(id, at);
    // In a turn order everyone sees which stranger got the name, so its label goes unless another fighter bears it.
    if (!isNamedInPublic(before) && fighters.includes(id)) {
      const label = publicName(before);
      const isBorne = fighters.some((other) => publicName(known.get(other) ?? character) === label);
      if (!isBorne) met.delete(`called ${label}`);
    }
  }

  const isInView = (name: string) => [...known.values()].some((each) => isInSight(each) && each.name === name);

  /** Whoever is shown has been met already, so this is about labels. */
  function hear(name: string, at: number) {
    if (![...met.values()].some((person) => person.name === name) && !isInView(name))
      met.set(`called ${name}`, { name, at });
  }

  return { follow, hear, all: () => [...met.values()] };
}

const tellsOfPeople = (event: Event) =>
  event.type === 'checkCalled'
    ? isContest(event.check)
    : ['strangerMet', 'turnsChanged', 'fightEnded', 'characterCreated', 'characterChanged'].includes(event.type);

/** Of what is said, a journal needs only who said it. */
function excerptOfLine(addressed: AddressedLine): AddressedLine[] {
  const { line } = addressed;
  if (line.kind === 'say') return line.as === undefined ? [] : [{ ...addressed, line: { ...line, text: '' } }];
  if (line.kind === 'roll') return line.as === undefined ? [] : [addressed];
  return line.kind === 'clue' || line.kind === 'handout' ? [addressed] : [];
}

/** All that `journalOf` reads of an entry, for any seat. */
export const journalExcerpt = ({ version, at, events, lines }: Entry): Entry => ({
  version,
  at,
  events: events.filter(tellsOfPeople),
  lines: lines.flatMap(excerptOfLine),
});

/** `table` has all its marks, and `excerpts` are of the log that it was made from. */
export async function journalOf(table: Table, seat: Id, excerpts: AsyncIterable<Entry>): Promise<Journal> {
  /** By their text, since several may win one clue, and any of them share it. */
  const clues = new Map<string, Journal['clues'][number]>();
  const scenes = new Map<Id, Journal['scenes'][number]>();
  const people = peopleMet();
  for await (const entry of excerpts) {
    for (const event of entry.events) people.follow(event, entry.at);
    for (const line of linesFor(table, seat, entry).filter(({ struck }) => !struck)) {
      const { id, at } = line;
      if (line.kind === 'clue') {
        const clue = clues.get(line.text) ?? { id, at, text: line.text, names: [], shared: false };
        const names = [...new Set([...clue.names, ...line.names])];
        clues.set(line.text, { ...clue, names, shared: clue.shared || line.shares !== undefined });
      }
      if (line.kind === 'handout' && line.scene && !scenes.has(line.handout)) {
        scenes.set(line.handout, { at, handout: line.handout, title: line.title });
      }
      if ((line.kind === 'say' || line.kind === 'roll') && line.as !== undefined) people.hear(line.as, at);
    }
  }
  const inSight = people.all().flatMap(({ id = '', name, at }) => {
    const character = table.characters[id];
    if (character?.seat !== undefined || character?.formerPlayer) return [];
    return { id: character?.shown ? id : undefined, name, at };
  });
  return { clues: [...clues.values()], scenes: [...scenes.values()], people: inSight };
}
