import { useSeatStored } from '@/table/seat-storage';
import { useTable } from '@/table/table';
import { Button } from '@/ui/button';
import { TextArea } from '@/ui/fields';
import { Problem } from '@/ui/messages';
import type { Order } from '@plotpoint/protocol';
import { useEffect, useEffectEvent, useState } from 'react';

const PAUSE_MS = 600;

/** What is typed and not yet saved. It is stored, so that neither a reload nor a lost signal loses it. */
interface Draft {
  text: string;
  /** The saved text that this was typed over. */
  over: string;
  /** What was last sent, which will come back as the saved text. */
  sent?: string;
}

interface Props {
  name: string;
  label: string;
  hint?: string;
  saved: string;
  orderFor: (text: string) => Order;
}

/** Saves as one types. If someone else saves first, both texts are shown, and the typist chooses. */
export function SavedText({ name, label, hint, saved, orderFor }: Props) {
  const { link } = useTable();
  const [draft, setDraft] = useSeatStored<Draft>('localStorage', `typing.${name}`);
  const [isSaving, setSaving] = useState(false);
  const [refused, setRefused] = useState<{ text: string; message: string }>();
  const hasConflict = draft !== undefined && ![draft.text, draft.over, draft.sent].includes(saved);
  const problem = refused?.text === draft?.text ? refused?.message : undefined;

  const save = useEffectEvent(async (text: string) => {
    setSaving(true);
    setDraft({ text, over: saved, sent: text });
    const ack = text === saved ? undefined : await link.send(orderFor(text));
    if (!ack || ack.ok) setDraft((now) => (now && now.text !== text ? { text: now.text, over: text } : undefined));
    else if (ack.refusal.code !== 'conflict') setRefused({ text, message: ack.refusal.message });
    setSaving(false);
  });

  const due = hasConflict || isSaving || problem ? undefined : draft?.text;
  useEffect(() => {
    if (due === undefined) return;
    const timer = setTimeout(() => void save(due), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [due]);

  return (
    <div className="stack relative gap-2">
      <TextArea
        label={label}
        hint={hint}
        value={draft?.text ?? saved}
        onChange={(text) => setDraft({ over: saved, ...draft, text })}
      />
      <span className="hint absolute top-0 right-0">
        {draft ? (hasConflict || problem ? 'Not saved' : 'Saving…') : saved && 'Saved'}
      </span>
      {problem && <Problem>{problem}</Problem>}
      {hasConflict && (
        <div role="alert" className="stack gap-2 rounded-lg bg-glow p-3">
          <p className="font-semibold">Someone else wrote here at the same time. Theirs reads:</p>
          <p className="typed rounded-lg bg-card p-2">{saved}</p>
          <div className="wrap">
            <Button look="primary" onClick={() => setDraft({ text: bothOf(draft, saved), over: saved })}>
              Keep both
            </Button>
            <Button onClick={() => setDraft({ text: draft.text, over: saved })}>Keep mine</Button>
            <Button onClick={() => setDraft(undefined)}>Take theirs</Button>
          </div>
        </div>
      )}
    </div>
  );
}

/** Theirs, and under it each of the typist's lines that it does not have. */
function bothOf({ text }: Draft, theirs: string) {
  const known = new Set(theirs.split('\n'));
  return [theirs, ...text.split('\n').filter((line) => !known.has(line))].join('\n');
}
