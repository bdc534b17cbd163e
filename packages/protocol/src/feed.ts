import { searchKey } from '@plotpoint/rules';
import type { Line } from './schemas/lines';
import { sentenceOf, type Vocabulary } from './wording';

export const feedTopics = ['checks', 'talk', 'dice', 'points', 'scenes'] as const;
export type FeedTopic = (typeof feedTopics)[number];

export interface FeedFilter {
  topic?: FeedTopic;
  search?: string;
}

const isAbout: Record<FeedTopic, (line: Line) => boolean> = {
  checks: ({ kind, about }) =>
    kind === 'call' || kind === 'result' || kind === 'clue' || (kind === 'notice' && about !== undefined),
  talk: ({ kind }) => kind === 'say',
  dice: (line) => line.kind === 'roll' || (line.kind === 'result' && line.dice !== undefined),
  points: (line) => line.kind === 'award' || line.kind === 'advance' || (line.kind === 'result' && Boolean(line.spent)),
  scenes: ({ kind }) => kind === 'handout',
};

/** A character's words are also found under the name of whoever spoke them. */
const searchedText = (vocabulary: Vocabulary, line: Line) =>
  `${'as' in line && line.as !== undefined ? (line.by ?? '') : ''} ${sentenceOf(vocabulary, line)}`;

/** Whether a line, as a seat may see it, passes a filter. The page and the server both ask this. */
export const matchesFilter = (vocabulary: Vocabulary, { topic, search }: FeedFilter, line: Line) =>
  (!topic || isAbout[topic](line)) &&
  (!search || searchKey(searchedText(vocabulary, line)).includes(searchKey(search)));
