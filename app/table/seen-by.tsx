import { Audience } from '@/ui/audience';
import { useRuleset } from './table';

/** What is done to a character is told to everyone who can see the character. */
export function SeenBy({ shown }: { shown: boolean }) {
  const { referee } = useRuleset().words;
  return <Audience secret={!shown}>{shown ? 'Everyone sees this' : `Only the ${referee} sees this`}</Audience>;
}
