import type { ReactNode } from 'react';

// Marks count only around whole words, so `2*3*4`, `snake_case` and `__init__` stay as they were typed. No run of
// words reaches past the next mark of its kind, which keeps the work in step with the length of the line.
const BOTH = String.raw`\*\*\*(?!\s)([^*\n]+)(?<!\s)\*\*\*`;
const BOLD = String.raw`\*\*(?![\s*])((?:[^*\n]|\*(?!\*))+)(?<!\s)\*\*`;
const ITALIC = String.raw`\*(?![\s*])((?:[^*\n]|\*\*[^*\n]+\*\*){1,2000})(?<!\s)\*|_(?!\s)([^_\n]+)(?<!\s)_`;
const MARKED = new RegExp(String.raw`(?<![\w*\\])(?:${BOTH}|${BOLD}|${ITALIC})(?![\w*])`, 'g');

/** A chat line with its `**bold**` and `*italic*` words drawn. All else stays text. */
export function withEmphasis(text: string): ReactNode[] {
  const parts: ReactNode[] = [];
  let end = 0;
  for (const { 0: typed, 1: both, 2: bold, 3: starred, 4: underlined, index } of text.matchAll(MARKED)) {
    const words = withEmphasis(both ?? bold ?? starred ?? underlined ?? '');
    const drawn = bold === undefined ? <em key={index}>{words}</em> : words;
    parts.push(text.slice(end, index), (both ?? bold) ? <strong key={index}>{drawn}</strong> : drawn);
    end = index + typed.length;
  }
  return [...parts, text.slice(end)];
}
