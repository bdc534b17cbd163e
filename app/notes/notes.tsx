import type { Id } from '@plotpoint/protocol';
import { SavedText } from './saved-text';

export const SavedNote = ({ id, ...field }: { id: Id; label: string; hint: string }) => (
  <SavedText key={id} name={id} {...field} />
);

interface PartProps {
  character: Id;
  part: 'gear' | 'description';
  label: string;
  readOnly: boolean;
}

export const SavedPart = ({ character, part, ...field }: PartProps) => (
  <SavedText key={character} name={`${character}.${part}`} {...field} />
);
