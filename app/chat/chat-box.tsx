import { later } from '@/browser/later';
import { useSeatStored } from '@/table/seat-storage';
import { useOrder, useRuleset, useView } from '@/table/table';
import { useVoice, type Voice } from '@/table/voice';
import { Audience } from '@/ui/audience';
import { Button } from '@/ui/button';
import { Chip, Chips, toggled } from '@/ui/chips';
import { optionsOf, Select } from '@/ui/fields';
import { plainWords } from '@/ui/form';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { controls, inPlayOf } from '@plotpoint/protocol';
import { newCommandId } from '@plotpoint/protocol/client';
import { slashCommandOf } from '@plotpoint/rules';
import { Dices, Drama, SendHorizontal, X } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';

const DiceTray = later(() => import('@/dice/dice-tray'));

export const MESSAGE_ID = 'message';

type Said = Voice & { text: string };

export function ChatBox() {
  const { dice, words } = useRuleset();
  const give = useOrder();
  const { complain } = useOverlays();
  const { as, speaker, to, hearers, setVoice, text, setText } = useVoice();
  const [refused = [], setRefused] = useSeatStored<Said[]>('sessionStorage', 'unsaid');
  const [isVoiceOpen, setVoiceOpen] = useState(false);
  const latest = useRef<Said>({ as, to, text });
  useLayoutEffect(() => {
    latest.current = { as, to, text };
  });

  /**
   * The box empties at once, for the next line. A line that is refused comes back into it only if nothing has been done
   * there since. Otherwise it waits above, so that it neither joins another line nor changes who hears that one.
   */
  async function say() {
    if (text.trim() === '') return;
    setText('');
    complain(undefined);
    // The same words twice are two lines.
    const ack = await give({ type: 'say', text, to: to.length > 0 ? to : undefined, as }, newCommandId());
    if (ack.ok) return;
    complain(plainWords(ack.refusal));
    const now = latest.current;
    if (now.text === '' && now.as === as && now.to.join() === to.join()) setText(text);
    else setRefused((all = []) => [...all, { as, to, text }]);
  }

  const [unsaid] = refused;
  const dropUnsaid = () => setRefused((all) => all?.slice(1));
  const isGmRoll = ['gr', 'gmroll'].includes(slashCommandOf(text)?.word ?? '');
  const diceButton = <OpenButton look="quiet" icon={Dices} label="Dice tray" dialog={<DiceTray />} />;
  return (
    <div className={`stack shrink-0 gap-1 border-t p-1.5 ${hearers ? 'bg-glow' : 'bg-card'}`}>
      {unsaid && (
        <div className="row gap-1 rounded-lg border border-bad pl-2 text-sm">
          <p className="grow truncate">
            <strong>Not sent:</strong> <bdi>{unsaid.text}</bdi>
          </p>
          <Button
            look="quiet"
            onClick={() => {
              // What is in the box changes places with it, each with its own hearers.
              setRefused((all = []) => [...all.slice(1), ...(text === '' ? [] : [{ as, to, text }])]);
              setVoice({ as: unsaid.as, to: unsaid.to });
              setText(unsaid.text);
            }}
          >
            Edit
          </Button>
          <Button look="quiet" icon={X} label="Discard the unsent line" onClick={dropUnsaid} />
        </div>
      )}
      {isVoiceOpen && <VoicePicker voice={{ as, to }} onChange={setVoice} extra={!dice && diceButton} />}
      <div className="row justify-end gap-1 text-sm">
        {speaker && (
          <p className="mr-auto truncate px-2 font-semibold">
            As <bdi>{speaker}</bdi>
          </p>
        )}
        <Audience secret={isGmRoll || to.length > 0}>
          {isGmRoll ? `For the ${words.referee} only` : hearers ? `Whispering to ${hearers}` : 'To everyone'}
        </Audience>
      </div>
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
          placeholder="Say it, /me, /r 2d6"
          className="input field-sizing-content max-h-32 resize-none py-2 pointer-fine:py-1"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey) return;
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
  function toggle(id: string) {
    const to = toggled(
      voice.to.filter((hearer) => seats[hearer]),
      id,
    );
    // With its last hearer unticked it is a note to oneself: only "Everyone" makes a whisper public.
    const isAlone = to.length === 0;
    onChange({ ...voice, to: isAlone ? [you.seat] : to.filter((hearer) => hearer !== you.seat) });
  }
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
          <Chip key={id} on={voice.to.includes(id)} onClick={() => toggle(id)}>
            {name}
          </Chip>
        ))}
      </Chips>
      <p className="hint">The {ruleset.words.referee} can read every whisper.</p>
    </div>
  );
}
