import type { ShippedAdventure } from '@plotpoint/protocol';
import type { adventureSchema } from '@plotpoint/table';
import type { z } from 'zod';

/** An adventure as its file would hold it, and how it is offered. */
export interface Manuscript extends ShippedAdventure {
  contents: z.input<typeof adventureSchema>;
}

/** Markdown that is indented and wrapped like the code around it. Only a blank line or a list's dash starts a line. */
export const prose = ([text = '']: TemplateStringsArray) =>
  text
    .trim()
    .replace(/\n +/g, '\n')
    .replace(/(?<!\n)\n(?!\n|- )/g, ' ');
