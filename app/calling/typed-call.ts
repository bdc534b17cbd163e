import { isolated } from '@/ui/names';
import { isInParty, type Id } from '@plotpoint/protocol';
import { limits, quoted } from '@plotpoint/rules';
import type { Draft } from './draft';
import { isSmall, partsAt, SECRECIES, vocabularyOf, type Part, type Scope, type Vocabulary } from './typed-parts';
import { hintsAtSecrecy, isNumber, isSlipFor, startsClause, textBetween, wordsOf, type Word } from './typed-words';

// The grammar is stated under "Typing a call" in docs/running.md.

/** How plainly a line is a call, and not just the name of something: `wren sneak 7`, `sneak past`, `wren`. */
export type Plainness = 'sure' | 'likely' | 'loose';

/** With `doubt`, which is the word that raised it, the GM must say who sees the call before it can be sent. */
export type TypedCall = { draft: Draft; plainness: Plainness; doubt?: string } | { mistake: string };

interface Line {
  words: Word[];
  vocabulary: Vocabulary;
  /** For each word, the parts that could start there. */
  candidates: Part[][];
}

/** The words from `from` up to `to`. */
interface Stretch {
  from: number;
  to: number;
}

/** They are passed over in front of a part. */
const JOINERS = new Set('and vs versus against at for on with dc tn difficulty check roll rolls test'.split(' '));

const OPENERS = new Set(['the', 'a', 'an', 'to']);

const has = (parts: Part[], kind: Part['kind']) => parts.some((part) => part.kind === kind);
const isUnderWay = (parts: Part[]) => has(parts, 'stat') || has(parts, 'difficulty');

/** Whether a part may be over before this word, and so is not just the start of a sentence. */
const isBreak = ({ words, candidates }: Line, index: number) =>
  startsClause(words[index]) || JOINERS.has(words[index]?.key ?? '') || Boolean(candidates[index]?.length);

/** Once the stat or the difficulty is given, a name may as well be the start of the reason: `listen 3 guard is near`. */
function isCalled(line: Line, before: Part[], part: Extract<Part, { kind: 'who' }>, next: number) {
  const { character, words, isWhole } = part;
  if (before.some((other) => other.kind === 'who' && other.character === character)) return false;
  if (!isUnderWay(before)) return true;
  const isPlayer = isWhole && (!character || isInParty(character));
  const follows = before.at(-1)?.kind === 'who';
  const standsAlone = isBreak(line, next) || OPENERS.has(line.words[next]?.key ?? '');
  if (character && isSmall(words[0]) && !isPlayer) return false;
  if (words[0]?.gap.includes(':') && has(before, 'stat') && has(before, 'difficulty')) return isPlayer && standsAlone;
  if (!character) return !has(before, 'who') && isBreak(line, next);
  if (!has(before, 'who')) return standsAlone || isPlayer;
  return follows ? standsAlone || isPlayer : standsAlone && isPlayer;
}

function fits(line: Line, before: Part[], part: Part, next: number) {
  if (part.kind === 'who') return isCalled(line, before, part, next);
  if (part.kind !== 'secrecy') return !has(before, part.kind);
  return part.secrecy !== 'open' || isBreak(line, next);
}

/** Reads parts for as long as they come, and says where they stop. */
function readParts(line: Line, before: Part[], from: number): { parts: Part[]; to: number } {
  const parts: Part[] = [];
  let to = from;
  for (let index = from, word = line.words[index]; word; word = line.words[index]) {
    const soFar = [...before, ...parts];
    const isJoiner = JOINERS.has(word.key) || (word.key === 'the' && !isUnderWay(soFar));
    const part = line.candidates[index]?.find(
      (each) => (each.isWhole || !isJoiner) && fits(line, soFar, each, index + each.words.length),
    );
    if (!part && (!isJoiner || word.quotation !== undefined)) break;
    index += part?.words.length ?? 1;
    if (part) parts.push(part);
    if (part || (index === to + 1 && /check|roll|test/.test(word.key) && startsClause(line.words[index]))) to = index;
  }
  return { parts, to };
}

/** Whether the reason is over at this word, because the rest of the clause is parts. */
function endsReason(line: Line, before: Part[], index: number) {
  const { parts, to } = readParts(line, before, index);
  const [first] = parts;
  if (!first || !startsClause(line.words[to])) return false;
  if (has(before, 'secrecy') && first.kind === 'secrecy') return to === line.words.length && first.secrecy !== 'open';
  if (startsClause(line.words[index])) return first.isWhole || first.kind === 'stat' || parts.length > 1;
  if (isSmall(line.words[index - 1]) || !first.isWhole) return false;
  if (first.kind === 'secrecy') return first.secrecy !== 'open';
  return first.kind !== 'who' || (!isUnderWay(before) && isUnderWay(parts));
}

function divide(line: Line) {
  const parts: Part[] = [];
  const reasons: Stretch[] = [];
  for (let index = 0; index < line.words.length;) {
    const read = readParts(line, parts, index);
    parts.push(...read.parts);
    index = read.to;
    if (index === line.words.length) break;
    do index++;
    while (index < line.words.length && !endsReason(line, parts, index));
    reasons.push({ from: read.to, to: index });
  }
  return { parts, reasons };
}

const SHORTEST_SLIP = 4;

/** A misspelt name must not pass for a reason, or the call would go to the whole party. */
function strayWord({ words, vocabulary }: Line, parts: Part[], { from, to }: Stretch) {
  const first = words[from];
  if (!first || first.quotation !== undefined || isSmall(first) || JOINERS.has(first.key) || hintsAtSecrecy(first))
    return undefined;
  if (words.slice(from, to).every(isNumber))
    return `${quoted(first.text)} is one number too many. A bonus has a sign, as in +2.`;
  const isPhrase = to - from > 1 && startsClause(words[to]);
  const slip = vocabulary
    .flat()
    .find(({ key, value }) => key.length >= SHORTEST_SLIP && !has(parts, value.kind) && isSlipFor(first.key, key));
  const unknown = `No character, stat or difficulty is called ${quoted(first.text)}.`;
  if (slip && slip.value.kind !== 'secrecy' && (to - from === 1 || isSmall(words[from + 1])))
    return `${unknown} Did you mean ${slip.name}?`;
  const isBefore = ({ words: [word] }: Part) => (word?.at ?? 0) < first.at;
  const later = parts.filter((part) => !isBefore(part));
  const isInPlace = isUnderWay(parts.filter(isBefore)) && !isUnderWay(later);
  return isInPlace || (isPhrase && isUnderWay(parts) && to < words.length) ? undefined : unknown;
}

const textOf = (words: Word[]) => words.map(({ text }) => text).join(' ');

function flawOf({ ruleset: { hasDifficulty, lowestDifficulty } }: Scope, part: Part) {
  if (part.rivals)
    return `${quoted(textOf(part.words))} could be ${part.rivals.slice(0, 5).map(isolated).join(' or ')}.`;
  const isWithin = (value: number, least: number) => Number.isInteger(value) && value >= least && value <= limits.score;
  if (part.kind === 'difficulty' && !hasDifficulty)
    return 'This game has no difficulties. A bonus has a sign, as in +2.';
  if (part.kind === 'difficulty' && !isWithin(part.difficulty ?? lowestDifficulty, lowestDifficulty))
    return `A difficulty is a whole number from ${lowestDifficulty} to ${limits.score}.`;
  if (part.kind === 'bonus' && !isWithin(part.bonus, -limits.score))
    return `A bonus or penalty is a whole number up to ${limits.score}.`;
  return undefined;
}

const secreciesOf = (parts: Part[]) => parts.flatMap((part) => (part.kind === 'secrecy' ? [part.secrecy] : []));

function doubtOf({ words }: Line, parts: Part[]) {
  const secrecies = new Set(secreciesOf(parts));
  if (secrecies.size > 1) return parts.findLast(({ kind }) => kind === 'secrecy')?.words[0];
  if (secrecies.size === 1 && !secrecies.has('open')) return undefined;
  const placed = parts.flatMap((part) => (part.isWhole ? part.words : []));
  return words.find((word) => hintsAtSecrecy(word) && !placed.includes(word));
}

function draftOf(parts: Part[], reason: string): Draft {
  const draft: Draft = reason ? { reason } : {};
  for (const part of parts) {
    if (part.kind === 'who' && part.character) draft.characters = [...(draft.characters ?? []), part.character.id];
    if (part.kind === 'stat') draft.stat = part.stat;
    if (part.kind === 'bonus') draft.bonus = part.bonus;
    if (part.kind === 'difficulty')
      Object.assign(draft, part.word ? { word: part.word } : { difficulty: part.difficulty });
    if (part.kind === 'difficulty' && part.isForEach) draft.wordForEach = part.word;
  }
  const secrecy = SECRECIES.findLast((each) => secreciesOf(parts).includes(each));
  return secrecy ? { ...draft, secrecy } : draft;
}

function plainnessOf(parts: Part[], { stat, difficulty, word, bonus, secrecy = 'open', reason }: Draft): Plainness {
  const isStatWhole = parts.some(({ kind, isWhole }) => kind === 'stat' && isWhole);
  if ((difficulty ?? bonus) !== undefined || secrecy !== 'open') return 'sure';
  if ([has(parts, 'who'), stat, word].filter(Boolean).length > 1 || (isStatWhole && !reason)) return 'sure';
  return isStatWhole ? 'likely' : 'loose';
}

function lineOf(scope: Scope, text: string): Line {
  const words = wordsOf(text);
  const vocabulary = vocabularyOf(scope);
  return { words, vocabulary, candidates: words.map((_, index) => partsAt(vocabulary, words, index)) };
}

function withParty(scope: Scope, parts: Part[], characters: Id[] | undefined) {
  const isPartyToo = parts.some((part) => part.kind === 'who' && !part.character);
  const party = isPartyToo ? Object.values(scope.characters).filter(isInParty) : [];
  return characters && [...new Set([...party.map(({ id }) => id), ...characters])];
}

/** Whom a text names, if it does nothing else. As in a draft, the party is no list. */
export function readWho(scope: Scope, text: string): Pick<Draft, 'characters'> | undefined {
  const { parts, reasons } = divide(lineOf(scope, text));
  const isWho = parts.length > 0 && reasons.length === 0 && parts.every((part) => part.kind === 'who' && !part.rivals);
  return isWho ? { characters: withParty(scope, parts, draftOf(parts, '').characters) } : undefined;
}

/** Whether these words could be the rest of a call that was mistyped: `stelth`, `juggling 8`, `slient`. */
export function mayBeTerms(scope: Scope, text: string) {
  const { words, vocabulary } = lineOf(scope, text);
  const [first, ...rest] = words.filter(({ quotation }) => quotation === undefined);
  if (!first) return false;
  const isSlip = vocabulary
    .flat()
    .some(({ key, value }) => value.kind !== 'who' && key.length >= SHORTEST_SLIP && isSlipFor(first.key, key));
  return isSlip || hintsAtSecrecy(first) || [first, ...rest].some(isNumber);
}

export const LONGEST_LINE = 2 * limits.reasonLength;

/** Reads `thief lockpicking 7 hidden the vault door`, with its parts in any order. */
export function readCall(scope: Scope, text: string): TypedCall {
  if (text.length > LONGEST_LINE) return { mistake: `A typed call can be at most ${LONGEST_LINE} characters long.` };
  const line = lineOf(scope, text);
  const { words } = line;
  const { parts, reasons } = divide(line);

  const mistake = [
    ...parts.map((part) => flawOf(scope, part)),
    ...reasons.map((stretch) => strayWord(line, parts, stretch)),
  ].find(Boolean);
  if (mistake) return { mistake };
  const reason = reasons.map(({ from, to }) => textBetween(text, words[from - 1], words[to])).join(', ');
  const draft = draftOf(parts, reason);
  if (!draft.characters && !isUnderWay(parts)) return { mistake: 'Name a stat or a difficulty.' };
  draft.characters &&= withParty(scope, parts, draft.characters);
  return { draft, plainness: plainnessOf(parts, draft), doubt: doubtOf(line, parts)?.text };
}
