import type { Isolate } from '@plotpoint/protocol';

export const MESSAGE_LENGTH = 2000;

const RIGHT_TO_LEFT =
  /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\u202a-\u202e\u2066-\u2069]/u;

/** Keeps a name that runs right to left from reordering its sentence, and adds nothing to any other. */
export const isolate: Isolate = (typed) => (RIGHT_TO_LEFT.test(typed) ? `\u2068${typed}\u2069` : typed);

/** An invisible space breaks what Discord acts on even after a backslash: a mention, and an invite such as discord.gg/x. */
const escaped = (text: string) =>
  text
    .replace(/[\\*_~`|<>[\]#]|:(?=\S)|^ ?[-+]|(?<=^ ?\d+)\./g, (sign) => `${sign.slice(0, -1)}\\${sign.slice(-1)}`)
    .replace(/@|(?<=\.[a-z]{2,6})\//gi, '$&\u200b');

/** Escaping at most doubles a text, so this much of it fits in a message with a mention beside it. */
const PIECE = /.{1,900}(?= |$)|.{1,900}/gsu;

/**
 * Plain text as lines that Discord shows as they are, each short enough for a message. The whole sentence is escaped,
 * so a new kind of line is safe without saying which of its parts were typed.
 */
export const plainLines = (text: string): string[] =>
  (text.replace(/[\s\p{Cc}]+/gu, ' ').match(PIECE) ?? []).map((piece) => escaped(piece.trim())).filter(Boolean);
