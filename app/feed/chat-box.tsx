import { later } from '@/browser/later';
import { useSeatStored } from '@/table/seat-storage';
import { useRuleset, useSend, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Chip, Chips, toggled } from '@/ui/chips';
import { optionsOf, Select } from '@/ui/fields';
import { OpenButton } from '@/ui/open-button';
import { controls, inPlayOf, type Id } from '@plotpoint/protocol';
import { listed } from '@plotpoint/rules';
import { Dices, Drama, SendHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';

const DiceTray = later(() => import('@/dice/dice-tray'));

export const MESSAGE_ID = 'message';

interface Voice {
  as?: Id;
  to: Id[];
}

export function ChatBox() {
  const { dice } = useRuleset();
  const send = useSend();
  const seats = useView((view) => view.seats);
  const [draft, setDraft] = useSeatStored<{ text: string } & Voice>('sessionStorage', 'chat');
  const { text, ...voice } = draft ?? { text: '', to: [] };
  const [isVoiceOpen, setVoiceOpen] = useState(false);
  const speaker = useView((view) => (voice.as === undefined ? undefined : view.characters[voice.as]?.name));

  /** The box empties at once, for the next line. A line that is refused comes back, above what has been typed since. */
  async function say() {
    if (text.trim() === '') return;
    setDraft({ ...voice, text: '' });
    const to = voice.to.length > 0 ? voice.to : undefined;
    if (await send({ type: 'say', text, to, as: speaker && voice.as })) return;
    setDraft((now) => ({ ...voice, text: now?.text ? `${text}\n${now.text}` : text }));
  }

  const hearers = listed(voice.to.map((id) => seats[id]?.name ?? 'someone who has left'));
  const manner = [speaker && `As ${speaker}`, hearers && `Whispering to ${hearers}`].filter(Boolean).join(' · ');
  const diceButton = <OpenButton look="quiet" icon={Dices} label="Dice tray" dialog={<DiceTray />} />;
  return (
    <div className={`stack shrink-0 gap-1 border-t p-1.5 ${hearers ? 'bg-glow' : 'bg-card'}`}>
      {isVoiceOpen && (
        <VoicePicker voice={voice} onChange={(next) => setDraft({ ...next, text })} extra={!dice && diceButton} />
      )}
      {manner && <p className="truncate px-2 text-sm font-semibold">{manner}</p>}
      <div className="flex items-end gap-1">
        <Button
          look="quiet"
          icon={Drama}
          label="Speak as, or whisper"
          aria-expanded={isVoiceOpen}
          onClick={() => setVoiceOpen(!isVoiceOpen)}
        />
        {dice && diceButton}
        <textarea
          id={MESSAGE_ID}
          aria-label="Message"
          rows={1}
          dir="auto"
          enterKeyHint="send"
          placeholder="Say it, or /r 2d6"
          className="input field-sizing-content max-h-32 resize-none py-2 pointer-fine:py-1"
          value={text}
          onChange={({ target }) => setDraft({ ...voice, text: target.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            void say();
          }}
        />
        <Button look="primary" icon={SendHorizontal} label="Send" onClick={() => void say()} />
      </div>
    </div>
  );
}

function VoicePicker({ voice, onChange, extra }: { voice: Voice; onChange: (voice: Voice) => void; extra: ReactNode }) {
  const { you, seats, characters, ruleset } = useView((view) => view);
  const voices = inPlayOf(characters).filter((character) => controls(you, character));
  const others = Object.values(seats).filter(({ id, role }) => id !== you.seat && role !== 'watcher');
  const hasLeft = voice.to.some((id) => !seats[id]);
  return (
    <div className="stack max-h-[35dvh] gap-2 overflow-auto p-1.5">
      <div className="row items-end">
        <Select
          label="Speak as"
          className="grow"
          options={[{ value: undefined, name: 'Yourself' }, ...optionsOf(voices)]}
          value={voice.as}
          onChange={(as) => onChange({ ...voice, as })}
        />
        {extra}
      </div>
      <Chips label="Who hears it">
        <Chip on={voice.to.length === 0} onClick={() => onChange({ ...voice, to: [] })}>
          Everyone
        </Chip>
        {others.map(({ id, name }) => (
          <Chip
            key={id}
            on={voice.to.includes(id)}
            onClick={() => onChange({ ...voice, to: toggled(hasLeft ? [] : voice.to, id) })}
          >
            {name}
          </Chip>
        ))}
      </Chips>
      <p className="hint">The {ruleset.words.referee} can read every whisper.</p>
    </div>
  );
}
