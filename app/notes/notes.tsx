import { useView } from '@/table/table';
import type { Id } from '@plotpoint/protocol';
import { SavedText } from './saved-text';

export function SavedNote({ id, label, hint }: { id: Id; label: string; hint: string }) {
  const { text = '', revision = 0 } = useView((view) => view.notes[id]) ?? {};
  return (
    <SavedText
      name={id}
      label={label}
      hint={hint}
      saved={text}
      orderFor={(text) => ({ type: 'saveNote', note: id, text, revision })}
    />
  );
}

interface PartProps {
  character: Id;
  part: 'gear' | 'description';
  label: string;
  readOnly: boolean;
}

export function SavedPart({ character, part, label, readOnly }: PartProps) {
  const saved = useView((view) => view.characters[character]?.[part] ?? '');
  if (readOnly) {
    return (
      <div>
        <p className="text-sm font-semibold">{label}</p>
        <p className="typed">{saved || <span className="hint">Nothing written yet.</span>}</p>
      </div>
    );
  }
  return (
    <SavedText
      name={`${character}.${part}`}
      label={label}
      saved={saved}
      orderFor={(text) => ({ type: 'describeCharacter', character, [part]: text, was: { [part]: saved } })}
    />
  );
}
