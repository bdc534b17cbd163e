import { GM_NOTE, SHARED_NOTE, type Fields } from '@plotpoint/protocol';
import { isRefused, quoted, refuse, slashCommandOf } from '@plotpoint/rules';
import type { Table } from '../assembly/table';
import { findOwn } from '../characters/state';
import { makingRoomForAMark } from '../feed/events';
import { forPlayers, forTheGm, happens, onlyTheGm, together, type Decider } from '../kernel/act';
import { isGm } from '../kernel/audience';
import type { Search } from '../kernel/log';
import { noteRecord } from '../kernel/records';
import { roll, rolling, saveFormula } from './rolls';
import { voiceOf } from './voice';

/** Anything else that starts with a slash may be a whisper in another table's words, so nobody is shown it. */
const say: Decider<'say'> = (act, { text, to, as }) => {
  const command = slashCommandOf(text);
  const emote = command?.word === 'me' || undefined;
  if (command && !emote) {
    const { word, rest } = command;
    if (word === 'r' || word === 'roll') return rolling(act, rest, { as, to });
    if (word === 'gr' || word === 'gmroll') return rolling(act, rest, { as, to: [] });
    const known = 'Use /r to roll, /gr to roll in private or /me to act; to whisper, pick who hears it.';
    const message = `There is no ${quoted(`/${word}`)} command, so nobody saw that. ${known}`;
    return refuse('invalid', message, 'no-such-chat-command', ['text']);
  }
  const said = command ? command.rest.trim() : text;
  if (said === '') return refuse('invalid', 'Say what you do after /me, as in “/me bows”.', 'missing', ['text']);
  const voice = voiceOf(act, { to, as });
  if (isRefused(voice)) return voice;
  return {
    lines: [{ line: { ...voice.head, kind: 'say', text: said, emote }, for: voice.for }],
    created: voice.head.id,
  };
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
  saveFormula: forPlayers(saveFormula),
  removeLine: forTheGm(removeLine, searchForLine),
  saveNote: forPlayers(saveNote),
};
