import { inPlayOf, isInParty, type Character, type Secrecy, type View } from '@plotpoint/protocol';
import { nameKey, quoted, statLabel, statsOf, type Stat } from '@plotpoint/rules';
import { calledBy, type Draft } from './draft';

type Scope = Pick<View, 'ruleset' | 'characters' | 'seats'>;
type Known<Value> = [name: string, value: Value][];

const EVERYONE = ['all', 'party', 'everyone'];
const JOINERS = ['and', '&', 'vs', 'against'];
const SECRECIES: Secrecy[] = ['open', 'hidden', 'blind', 'silent'];
const SHORTEST_START = 2;

const wordsOf = (text: string) =>
  nameKey(text)
    .split(/[\s,:]+/)
    .filter(Boolean);

interface Match<Value> {
  values: Value[];
  /** How many words it took. */
  length: number;
  isExact: boolean;
}

/** The longest run of leading words that names something. A whole name beats a part of one, or the start of a part. */
function matchOf<Value>(typed: string[], known: Known<Value>): Match<Value> | undefined {
  for (let length = typed.length; length > 0; length--) {
    const text = typed.slice(0, length).flatMap(wordsOf).join(' ');
    const tests = [
      (name: string) => name === text,
      (name: string) => ` ${name} `.includes(` ${text} `),
      (name: string) => text.length >= SHORTEST_START && ` ${name}`.includes(` ${text}`),
    ];
    for (const test of /^\d*$/.test(text) ? [] : tests) {
      const values = [...new Set(known.filter(([name]) => test(wordsOf(name).join(' '))).map(([, value]) => value))];
      if (values.length > 0) return { values, length, isExact: test === tests[0] };
    }
  }
  return undefined;
}

/** A character answers to its name, its player's, and what it is, such as “thief”. */
const namesOf = ({ ruleset, characters, seats }: Scope): Known<Character> =>
  inPlayOf(characters).flatMap((character) => {
    const concept = ruleset.readyMade.find(({ id }) => id === character.readyMade)?.concept;
    const player = isInParty(character) ? seats[character.seat ?? '']?.name : undefined;
    return [character.name, concept, player].flatMap((name): Known<Character> => (name ? [[name, character]] : []));
  });

function statNames(scope: Scope, draft: Draft): Known<Stat> {
  const { ruleset, characters } = scope;
  const sheets = [...calledBy(scope, draft), ...Object.values(characters)].map(({ sheet }) => sheet);
  return statsOf(ruleset, sheets).flatMap((stat): Known<Stat> => {
    const code = 'attribute' in stat && ruleset.attributes.find(({ id }) => id === stat.attribute)?.code;
    return [[statLabel(ruleset, stat), stat], ...(code ? [[code, stat] as Known<Stat>[number]] : [])];
  });
}

const isBetter = (match: Match<unknown>, rival: Match<unknown> | undefined) =>
  !rival || (match.length === rival.length ? match.isExact || !rival.isExact : match.length > rival.length);

/** Reads `thief lockpicking 7 hidden the vault door`: who, the stat, the difficulty, the secrecy, and then the reason. */
export function readCall(scope: Scope, line: string): Draft | { mistake: string } {
  let typed = line.split(/\s+/).filter(Boolean);
  const draft: Draft = {};
  const unclear = (length: number, names: string[]) => ({
    mistake: `${quoted(typed.slice(0, length).join(' '))} could be ${names.slice(0, 5).join(' or ')}.`,
  });

  while (typed[0] !== undefined && draft.difficulty === undefined && draft.word === undefined) {
    const first = wordsOf(typed[0]).join(' ');
    const word = matchOf(
      typed,
      scope.ruleset.difficultyWords.map(({ name }): [string, string] => [name, name]),
    );
    const stat = draft.stat ? undefined : matchOf(typed, statNames(scope, draft));
    const who = matchOf(typed, namesOf(scope));
    let length = 1;
    if (/^\d+\+?$/.test(first)) {
      draft.difficulty = parseInt(first);
    } else if (EVERYONE.includes(first) || JOINERS.includes(first) || first === '') {
      // The whole party is called unless someone is named.
    } else if (word?.isExact) {
      [draft.word] = word.values;
      length = word.length;
    } else if (who && isBetter(who, stat)) {
      if (who.values.length > 1)
        return unclear(
          who.length,
          who.values.map(({ name }) => name),
        );
      draft.characters = [...new Set([...(draft.characters ?? []), ...who.values.map(({ id }) => id)])];
      length = who.length;
    } else if (stat) {
      if (stat.values.length > 1)
        return unclear(
          stat.length,
          stat.values.map((each) => statLabel(scope.ruleset, each)),
        );
      [draft.stat] = stat.values;
      length = stat.length;
    } else if (SECRECIES.some((secrecy) => secrecy === first)) {
      draft.secrecy = SECRECIES.find((secrecy) => secrecy === first);
    } else {
      return { mistake: `No character, stat or difficulty is called ${quoted(typed[0])}.` };
    }
    typed = typed.slice(length);
  }

  const secrecy = SECRECIES.find((name) => name === typed[0]?.toLowerCase());
  const reason = typed.slice(secrecy ? 1 : 0).join(' ');
  return { ...draft, ...(secrecy && { secrecy }), ...(reason && { reason }) };
}
