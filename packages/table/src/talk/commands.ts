import { GM_NOTE, publicName, SHARED_NOTE, type Fields, type Id } from '@plotpoint/protocol';
import {
  isRefused,
  quoted,
  refuse,
  refusedAt,
  slashCommandOf,
  tagsOf,
  type Refused,
  type Ruleset,
} from '@plotpoint/rules';
import { parseFormula, plainDice, rollFormula, type Formula, type Roll } from '@plotpoint/rules/dice';
import type { Table } from '../assembly/table';
import { findOwn } from '../characters/state';
import { makingRoomForAMark } from '../feed/events';
import {
  forPlayers,
  forTheGm,
  happens,
  onlyTheGm,
  stamp,
  together,
  type Act,
  type Decider,
  type Effects,
} from '../kernel/act';
import { findPerson, isGm } from '../kernel/audience';
import type { Search } from '../kernel/log';
import { noteRecord } from '../kernel/records';

interface Voice {
  head: ReturnType<typeof stamp> & { seat: Id; as?: string; to?: string[] };
  for?: Id[];
}

/** Who speaks and who hears. One wrong seat refuses it all, so that a whisper never goes astray. */
function voiceOf(act: Act, { to, as }: Pick<Fields<'say'>, 'to' | 'as'>): Voice | Refused {
  const character = as === undefined ? undefined : findOwn(act, as);
  if (isRefused(character)) return refusedAt(character, 'as');
  const names: string[] = [];
  for (const id of to ?? []) {
    const hearer = findPerson(act.table, id);
    if (isRefused(hearer)) return refusedAt(hearer, 'to');
    names.push(hearer.name);
  }
  return {
    head: { ...stamp(act), seat: act.seat.id, as: character && publicName(character), to: to && names },
    for: to && [...new Set([act.seat.id, ...to])],
  };
}

/** Only the game's own dice, plus or minus a number, can raise its tags. */
function tagsOfRoll(ruleset: Ruleset, formula: Formula, { groups }: Roll) {
  const dice = plainDice(formula);
  if (!dice || dice.count !== ruleset.dice?.count || dice.sides !== ruleset.dice.sides) return undefined;
  const faces = groups.flatMap((group) => group.faces.map(({ value }) => value));
  const tags = tagsOf(ruleset, faces).map(({ id }) => id);
  return tags.length > 0 ? tags : undefined;
}

function rolling(act: Act, typed: string, speaker: Pick<Fields<'say'>, 'to' | 'as'>): Effects | Refused {
  if (act.table.paused) return refuse('conflict', 'The game is paused.', 'paused');
  const voice = voiceOf(act, speaker);
  if (isRefused(voice)) return voice;
  const formula = parseFormula(typed);
  if (isRefused(formula)) return { refusal: formula.refusal };
  const rolled = rollFormula(formula, act.rollDie);
  if (isRefused(rolled)) return rolled;
  const { text, label, target } = formula;
  const tags = tagsOfRoll(act.table.ruleset, formula, rolled);
  const line = { ...voice.head, kind: 'roll' as const, formula: text, label, ...rolled, target, tags };
  return { lines: [{ line, for: voice.for }], created: line.id };
}

/** A roll that is both secret and for some hearers goes to the smaller audience. */
const roll: Decider<'roll'> = (act, { formula, secret, as, to }) => rolling(act, formula, { as, to: secret ? [] : to });

/** Anything else that starts with a slash may be a whisper in another table's words, so nobody is shown it. */
const say: Decider<'say'> = (act, { text, to, as }) => {
  const command = slashCommandOf(text);
  if (command) {
    const { word, rest } = command;
    if (word === 'r' || word === 'roll') return rolling(act, rest, { as, to });
    if (word === 'gr' || word === 'gmroll') return rolling(act, rest, { as, to: [] });
    const known = 'Use /r to roll or /gr to roll in private; to whisper, pick who hears it.';
    const message = `There is no ${quoted(`/${word}`)} command, so nobody saw that. ${known}`;
    return refuse('invalid', message, 'no-such-chat-command', ['text']);
  }
  const voice = voiceOf(act, { to, as });
  if (isRefused(voice)) return voice;
  return { lines: [{ line: { ...voice.head, kind: 'say', text }, for: voice.for }], created: voice.head.id };
};

/** Goes back to the line, or to its removal. */
const searchForLine =
  (_: Table, { line: id }: Fields<'removeLine'>): Search =>
  ({ events, lines }, found) => {
    found.events = events.filter((event) => event.type === 'lineRemoved' && event.line === id);
    found.lines = lines.filter(({ line }) => line.id === id);
    return found.events.length + found.lines.length > 0;
  };

/** An id that the log does not have is taken on trust: the mark hides nothing but chat, and only the GM learns of it. */
const removeLine: Decider<'removeLine'> = ({ table, recalled }, { line }) => {
  if (recalled?.events[0]) return refuse('conflict', 'That line has been removed already.', 'no-change');
  const addressed = recalled?.lines[0];
  if (addressed && addressed.line.kind !== 'say')
    return refuse('invalid', 'Only a chat line can be removed.', 'not-chat');
  const audience = addressed ? (addressed.for ?? 'all') : [];
  return together(makingRoomForAMark(table), happens({ type: 'lineRemoved', line, audience }));
};

/** `revision` is the one that the text was typed over. */
const saveNote: Decider<'saveNote'> = (act, { note, text, revision }) => {
  if (note === GM_NOTE && !isGm(act.seat)) return onlyTheGm(act.table, 'write those notes');
  const character = note === GM_NOTE || note === SHARED_NOTE ? undefined : findOwn(act, note);
  if (isRefused(character)) return character;
  if (revision !== (act.table.records.notes[note]?.revision ?? 0)) {
    return refuse('conflict', 'Someone else has changed this note in the meantime.', 'changed-meanwhile');
  }
  return { records: noteRecord(note, { text, revision: revision + 1 }) };
};

export const talkCommands = {
  say: forPlayers(say),
  roll: forPlayers(roll),
  removeLine: forTheGm(removeLine, searchForLine),
  saveNote: forPlayers(saveNote),
};
