import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MESSAGE_LENGTH, plainLines } from './markdown';

test.each([
  ['Wren, Climb 4 against 7: Success.', 'Wren, Climb 4 against 7: Success.'],
  [
    '**bold** _it_ ~~no~~ ||spoiler|| `code`',
    '\\*\\*bold\\*\\* \\_it\\_ \\~\\~no\\~\\~ \\|\\|spoiler\\|\\| \\`code\\`',
  ],
  ['@everyone <@123> <#4>', '@\u200beveryone \\<@\u200b123\\> \\<\\#4\\>'],
  ['[free](https://x.example) discord.gg/x :fire:', '\\[free\\](https\\://x.example) discord.gg/\u200bx \\:fire:'],
  ['\n# One\n> two', '\\# One \\> two'],
  ['-# small', '\\-\\# small'],
  ['1. first', '1\\. first'],
  ['back\\*slash', 'back\\\\\\*slash'],
])('%j stays text', (typed, posted) => expect(plainLines(typed)).toEqual([posted]));

test('any text is split into lines that fit a message, with nothing lost and no sign left bare', () => {
  const piece = fc.constantFrom('*', '\\', '@', '🎲', ' ', 'word', '<', '\n', ':', '-', '1.', '`');
  const text = fc.array(fc.tuple(piece, fc.nat(1200)), { maxLength: 6 });
  fc.assert(
    fc.property(text, (runs) => {
      const typed = runs.map(([sign, count]) => sign.repeat(count)).join('');
      const lines = plainLines(typed);
      for (const line of lines) {
        expect(line.length).toBeLessThan(MESSAGE_LENGTH - 150);
        expect(line.replace(/\\./g, 'x')).not.toMatch(/[\\*<`\n]|@(?!\u200b)|^-|^\d+\./);
      }
      const shown = lines.map((line) => line.replace(/\\(.)/g, '$1')).join('');
      expect(shown.replace(/[ \u200b]/g, '')).toBe(typed.replace(/\s/g, ''));
    }),
    { seed: Number(process.env.SEED ?? 1) },
  );
});
