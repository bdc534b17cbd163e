import { sentenceOf, type Fight, type Id, type Line, type PostTopic, type Recap } from '@plotpoint/protocol';
import { isRefused, listed, pointsText } from '@plotpoint/rules';
import { linesFor, ownView, recapOf, viewFor, type Entry, type Table } from '@plotpoint/table';
import { isolate, plainLines } from './markdown';

// What is said in the channel. All of it is read through the projections of a shared screen.

/** A seat that a table does not have sees what a shared screen does. */
const SCREEN = '';
const screenOf = (table: Table) => viewFor(table, SCREEN, []);

const RECAP_LINES = 25;

const isOfAFight = ({ is }: { is: string }) => /^(?:fight|initiative)/.test(is);

/** Talk, bookkeeping and the safety tools stay at the table. Any other kind of line is a result of play. */
function topicOf(line: Line): PostTopic | undefined {
  if (line.kind === 'call') return 'calls';
  if (line.kind === 'handout') return 'scenes';
  if (line.kind === 'notice') {
    if (line.fact && isOfAFight(line.fact)) return 'turns';
    return line.about === undefined ? undefined : 'results';
  }
  return ['say', 'request', 'edit', 'item'].includes(line.kind) ? undefined : 'results';
}

const worded = ({ ruleset }: Table, line: Line) => plainLines(sentenceOf(ruleset, line, isolate));

const turnKey = ({ round, turn }: Fight) => `${round} ${turn}`;
const actingIn = (fight: Fight) => fight.order.filter(({ id }) => fight.acting.includes(id));

function turnLines(fight: Fight) {
  const names = actingIn(fight).map(({ name }) => isolate(name));
  return names.length > 0 ? plainLines(`Round ${fight.round}: it is the turn of ${listed(names)}.`) : [];
}

function recapLines(table: Table, { checks, story, highlights }: Recap) {
  const all = [...new Map([...story, ...highlights].map((line) => [line.id, line])).values()].sort(
    (a, b) => a.at - b.at,
  );
  const spent = checks.spent > 0 ? ` The party spent ${pointsText(table.ruleset, checks.spent)} on them.` : '';
  const rest = all.length - RECAP_LINES;
  return [
    ...plainLines(`The evening at ${isolate(table.name)} is over.`).map((line) => `**${line}**`),
    ...plainLines(`Of its checks, ${checks.succeeded} passed and ${checks.failed} failed.${spent}`),
    ...all.slice(0, RECAP_LINES).flatMap((line) => worded(table, line).map((piece) => `- ${piece}`)),
    ...(rest > 0 ? [`The recap at the table has ${rest} more.`] : []),
  ];
}

interface Reading {
  table: Table;
  read: (from: number, to: number) => AsyncIterable<Entry>;
  /** The turn that was last told of. Rearranging a fight does not tell it again. */
  turn?: string;
  /** Too old to be news. Its recap is still worth having. */
  isStale: boolean;
}

/** The lines of Markdown that tell of one entry, and the turn that has then been told of. */
export async function linesOfEntry(entry: Entry, position: number, { table, read, turn, isStale }: Reading) {
  const { posts } = table.discord;
  const isWanted = (topic?: PostTopic) => topic !== undefined && posts[topic] && !isStale;
  const lines = linesFor(table, SCREEN, entry).flatMap((line) => (isWanted(topicOf(line)) ? worded(table, line) : []));

  for (const event of entry.events) {
    if (event.type === 'fightEnded') turn = undefined;
    const fight = event.type === 'turnsChanged' && screenOf({ ...table, fight: event.fight }).fight;
    if (fight && turnKey(fight) !== turn) {
      turn = turnKey(fight);
      if (isWanted('turns')) lines.push(...turnLines(fight));
    }
    const evening = event.type === 'eveningEnded' && posts.recap && table.evenings.find(({ to }) => to === position);
    const recap = evening && (await recapOf(table, SCREEN, evening.id, read));
    if (recap && !isRefused(recap)) lines.push(...recapLines(table, recap));
  }
  return { lines, turn };
}

/** Something that waits for a player who can be pinged. */
export interface Wait {
  /** Stays the same for as long as it waits. */
  key: string;
  seat: Id;
  discordId: string;
  sentence: string;
}

export function waitsAt(table: Table): Wait[] {
  const ids = Object.entries(table.discord.ids);
  if (ids.length === 0) return [];
  const { checks, characters, fight } = screenOf(table);
  return ids.flatMap(([seat, discordId]) => {
    if (table.seats[seat]?.role !== 'player') return [];
    const calls = ownView(table, seat).prompts.flatMap(({ id, check, character }) => {
      const name = checks[check]?.results[character]?.name;
      return name === undefined ? [] : { key: id, sentence: `A call is waiting for ${isolate(name)}.` };
    });
    const turns = (fight ? actingIn(fight) : [])
      .filter(({ id }) => characters[id]?.seat === seat)
      .map(({ id, name }) => ({ key: `${fight?.round ?? 0} ${id}`, sentence: `It is the turn of ${isolate(name)}.` }));
    return [...calls, ...turns].map((wait) => ({ ...wait, seat, discordId }));
  });
}

export const pingLine = ({ discordId, sentence }: Wait, link: string | undefined) =>
  `<@${discordId}> ${plainLines(sentence).join(' ')}${link ? ` <${link}>` : ''}`;

export const testLines = ({ name }: Table) => plainLines(`This is a test from the table ${isolate(name)}. It works.`);
