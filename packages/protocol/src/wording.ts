import {
  difficultyText,
  listed,
  numberText,
  pointsText,
  purchaseText,
  ratingOf,
  scoreText,
  signed,
  rollVerdict,
  targetText,
  successesText,
  type Because,
  type Bought,
  type GameDice,
  type Ruleset,
  type Terms,
} from '@plotpoint/rules';
import { wordsOf, type Fact, type Isolate, type Phrase } from './facts';
import type { Goal, Status } from './schemas/fields';
import type { Line, LineOf, Outcome, StoredLine } from './schemas/lines';

/** As much of a ruleset as the wording needs. */
export type Vocabulary = Pick<Ruleset, 'words' | 'tags' | 'signedScores'>;

export const statusWords: Record<Status, string> = {
  pending: 'Waiting',
  success: 'Success',
  failure: 'Failure',
  tie: 'Tie',
  answered: 'Answered',
  withdrawn: 'Withdrawn',
  undone: 'Undone',
};

export const goalWords: Record<Goal, string> = {
  all: 'all must succeed',
  any: 'one success is enough',
  most: 'most must succeed',
};

export const becauseWords: Record<Because, string> = {
  untrained: 'no ability in this skill',
  unspendable: 'points cannot be spent on this',
  'over-cap': 'short by more than can be spent',
  declined: 'chose to fail',
  'not-needed': 'someone else succeeded',
  changed: 'the call was changed',
  left: 'no longer in play',
};

/** A tag that later rules dropped is still named, by its id. */
export const tagName = ({ tags }: Vocabulary, id: string) =>
  tags.find((tag) => tag.id === id)?.name ?? id.charAt(0).toUpperCase() + id.slice(1);

/** Every term by name: `Climb 2, modifier +2, penalty −1`. Empty where nothing is added. */
export function termsText(vocabulary: Vocabulary, { label, score, modifier, bonus }: Terms) {
  return [
    label !== undefined && `${label} ${scoreText(vocabulary, score)}`,
    modifier !== 0 && `modifier ${signed(modifier)}`,
    bonus !== 0 && `${bonus < 0 ? 'penalty' : 'bonus'} ${signed(bonus)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** `Lockpicking 4 against 7`, or as much of it as this seat may know. */
export function attemptText(vocabulary: Vocabulary, terms: Terms | undefined, against: string | undefined) {
  const brought = terms ? termsText(vocabulary, terms) : '';
  const isSum = terms && (terms.modifier !== 0 || terms.bonus !== 0) && terms.label !== undefined;
  const rating = isSum ? `, so ${scoreText(vocabulary, ratingOf(terms))}` : '';
  return `${brought}${rating}${against === undefined ? '' : ` against ${against}`}`.trim();
}

/** A line's dice, as far as it takes to draw and to read them. */
export const diceOfLine = ({ sides, gameDice }: LineOf<'call' | 'result'>): GameDice | null =>
  gameDice ?? (sides === undefined ? null : { count: 1, sides });

export const againstText = (line: LineOf<'call' | 'result'> & { against?: string }) =>
  line.against ?? (line.difficulty === undefined ? undefined : difficultyText(diceOfLine(line), line.difficulty));

/** `a reroll and +2` */
export const boughtText = ({ dice, rerolls, bonus }: Bought) =>
  listed(
    [
      dice && purchaseText('die', dice),
      rerolls && purchaseText('reroll', rerolls),
      bonus && purchaseText('bonus', bonus),
    ].filter((text) => typeof text === 'string'),
  );

/** What an attempt came to, where that says more than its dice or its score do. */
export function totalText(dice: GameDice | null | undefined, { dice: faces, spent, total }: Outcome) {
  if (total === undefined || !(faces ?? spent)) return undefined;
  if (dice?.reading === 'successes') return successesText(total);
  if (faces?.length === 1 && faces[0] === total && (dice?.reading ?? 'sum') !== 'sum') return undefined;
  return dice?.reading === 'highest' ? `result ${total}` : `total ${dice?.fudge ? signed(total) : numberText(total)}`;
}

/** The word for how it ended: its grade, unless a contest or a secret has the last word. */
export const verdictText = ({ status, gradeName }: Outcome, isContest = false) =>
  gradeName !== undefined && !isContest && isVerdict(status) ? gradeName : statusWords[status];

export const isVerdict = (status: Status) => status === 'success' || status === 'failure' || status === 'tie';

/** What was done and what it came to, without the verdict: `rolled 3 and 4, spent 1 plot point, total 9`. */
function effortText(vocabulary: Vocabulary, line: LineOf<'result'>) {
  const { dice, realDice, spent, bought, gameDice } = line;
  const faces = dice?.map((face) => (gameDice?.fudge && face !== 0 ? signed(face) : String(face)));
  return [
    faces && `rolled ${listed(faces)}${realDice ? ' on real dice' : ''}`,
    spent && `spent ${pointsText(vocabulary, spent)}${bought ? ` on ${boughtText(bought)}` : ''}`,
    totalText(gameDice, line),
  ]
    .filter(Boolean)
    .join(', ');
}

const tagsText = (vocabulary: Vocabulary, tags: string[] = []) =>
  tags.map((id) => ` ${tagName(vocabulary, id)}!`).join('');
const why = (reason: string | undefined) => (reason ? ` (${reason})` : '');

function resultSentence(vocabulary: Vocabulary, line: LineOf<'result'>) {
  const attempt = attemptText(vocabulary, line.terms, againstText(line));
  const effort = effortText(vocabulary, line);
  const verdict = line.status === 'answered' ? 'The outcome is secret' : verdictText(line, line.against !== undefined);
  const because = line.because ? `: ${becauseWords[line.because]}` : why(line.against && line.gradeName);
  const move = line.move === undefined ? '' : `, ${line.move}`;
  const says = line.says ? ` ${line.says}` : '';
  const proxy = line.answeredBy === undefined ? '' : ` ${line.answeredBy} answered for them.`;
  const opening = `${line.revealed ? 'Revealed: ' : ''}${line.name}${move}${attempt && `, ${attempt}`}${why(line.reason)}`;
  return `${opening}${effort && `: ${effort}`}. ${verdict}${because}.${tagsText(vocabulary, line.tags)}${says}${proxy}`;
}

function callSentence(by: string, line: LineOf<'call'>) {
  const { contest, names, label, move, difficulty, secrecy, goal, reason, replaces } = line;
  if (contest) return `${by} calls a contest between ${listed(names)}${why(reason)}.`;
  const check = `${secrecy ? `${secrecy} ` : ''}check${label === undefined ? '' : ` of ${label}`}${move === undefined ? '' : ` for ${move}`}`;
  const forEach = line.wordForEach === undefined ? '' : `, ${line.wordForEach} for each,`;
  const against = difficulty === undefined ? forEach : ` against ${difficultyText(diceOfLine(line), difficulty)}`;
  return `${by} ${replaces === undefined ? 'calls' : 'changes the call to'} a ${check}${against} on ${listed(names)}${goal ? `; ${goalWords[goal]}` : ''}${why(reason)}.`;
}

function rollSentence(vocabulary: Vocabulary, by: string, line: LineOf<'roll'>) {
  const { formula, label, total, stats, to } = line;
  const audience = to ? ` for ${listed(to) || `the ${vocabulary.words.referee}`} only` : '';
  const status = rollVerdict(line, total);
  const verdict = status ? ` against ${targetText(line) ?? ''}. ${statusWords[status]}` : '';
  return `${line.as ?? by} rolls ${formula}${stats ? ` with ${listed(stats)}` : ''}${why(label)}${audience}: ${total}${verdict}.${tagsText(vocabulary, line.tags)}`;
}

const growthText = (vocabulary: Vocabulary, { label, level, price, reason }: LineOf<'advance' | 'request'>) =>
  `${label} to ${scoreText(vocabulary, level)}${price ? ` for ${pointsText(vocabulary, price)}` : ''}${why(reason)}`;

const typedFields = new Set(
  'by answeredBy as name names to against label move gradeName says reason title text formula changes what wordForEach'.split(
    ' ',
  ),
);

export const storyText = (story: Phrase[], isolate?: Isolate) => story.map((each) => wordsOf(each, isolate)).join(' ');

function isolatedFacts(line: Line, isolate: Isolate) {
  if ('story' in line && line.story) return { text: storyText(line.story, isolate) };
  if (line.kind === 'edit') return line.facts && { changes: line.facts.map((each) => wordsOf(each, isolate)) };
  if (line.kind === 'undo') return line.fact && { what: wordsOf(line.fact, isolate) };
  return (line.kind === 'notice' || line.kind === 'item') && line.fact
    ? { text: wordsOf(line.fact, isolate) }
    : undefined;
}

function isolatedLine(line: Line, isolate: Isolate): Line {
  const fields = Object.entries<unknown>(line).map(([key, value]) => {
    if (!value || !typedFields.has(key)) return [key, value];
    return [key, Array.isArray(value) ? value.map((item: string) => isolate(item)) : isolate(value as string)];
  });
  const terms = line.kind === 'result' && line.terms?.label && { ...line.terms, label: isolate(line.terms.label) };
  return { ...Object.fromEntries(fields), ...(terms && { terms }), ...isolatedFacts(line, isolate) } as Line;
}

const isolatedVocabulary = ({ words, tags, signedScores }: Vocabulary, isolate: Isolate): Vocabulary => ({
  words: { ...words, referee: isolate(words.referee), point: isolate(words.point), points: isolate(words.points) },
  tags: tags.map((tag) => ({ ...tag, name: isolate(tag.name) })),
  signedScores,
});

/**
 * A line as plain text, in whole sentences: for announcements, search and exports. Every name and all else that a
 * person typed passes through `isolate`, so that right-to-left text can be kept from reordering the sentence.
 */
export function sentenceOf(vocabulary: Vocabulary, line: Line, isolate?: Isolate): string {
  if (isolate) return sentenceOf(isolatedVocabulary(vocabulary, isolate), isolatedLine(line, isolate));
  const by = line.by ?? `The ${vocabulary.words.referee}`;
  switch (line.kind) {
    case 'call':
      return callSentence(by, line);
    case 'result':
      return resultSentence(vocabulary, line);
    case 'clue':
      if (line.shares !== undefined) return `${by} shares a clue: ${line.text}`;
      return `A clue for ${listed(line.names)}: ${line.text}`;
    case 'award':
      return `${by} awards ${listed(line.names)} ${pointsText(vocabulary, line.points)}${line.names.length > 1 ? ' each' : ''}${why(line.reason)}.`;
    case 'request':
      return `${line.name} asks to raise ${growthText(vocabulary, line)}.`;
    case 'advance':
      return `${line.name} raises ${growthText(vocabulary, line)}.`;
    case 'edit':
      return line.text ?? `${by} changes ${line.name}: ${line.changes.join(', ')}${why(line.reason)}.`;
    case 'undo':
      return `${by} undoes ${line.what}.`;
    case 'roll':
      return rollSentence(vocabulary, by, line);
    case 'say':
      if (line.emote) return `${line.as ?? by} ${line.text}${line.to ? ` (whispered to ${listed(line.to)})` : ''}`;
      return `${line.as ?? by}${line.to ? ` whispers to ${listed(line.to)}` : ''}: ${line.text}`;
    case 'handout':
      return `${by} ${line.scene ? 'sets the scene' : 'hands out'} “${line.title}”${line.to ? ` ${line.scene ? 'for' : 'to'} ${listed(line.to) || 'you'}` : ''}.`;
    case 'health':
    case 'item':
    case 'notice':
      return line.text;
  }
}

const isFact = (phrase: Phrase): phrase is Fact => typeof phrase !== 'string';

/** A stored line as the API gives it, with its facts in words as well. */
export function worded(line: StoredLine): Line {
  switch (line.kind) {
    case 'item':
    case 'notice':
      return { ...line, text: wordsOf(line.text), fact: isFact(line.text) ? line.text : undefined };
    case 'undo':
      return { ...line, what: wordsOf(line.what), fact: isFact(line.what) ? line.what : undefined };
    case 'edit': {
      const { changes } = line;
      return {
        ...line,
        changes: changes.map((each) => wordsOf(each)),
        facts: changes.every(isFact) ? changes : undefined,
        text: line.story && storyText(line.story),
      };
    }
    case 'health':
      return { ...line, text: storyText(line.story) };
    default:
      return line;
  }
}
