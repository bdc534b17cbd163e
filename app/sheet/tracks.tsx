import { ActForm } from '@/table/actions';
import { useCharacter, useIsGm, useRuleset, useSend } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { NumberField } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { isolated } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { Stepper } from '@/ui/stepper';
import type { Id } from '@plotpoint/protocol';
import { limits, sizeOfTrack, trackReading, type Track } from '@plotpoint/rules';
import { Pencil } from 'lucide-react';
import { useState } from 'react';

/** A longer track is only a number. */
export const MOST_BOXES = 12;

export const Boxes = ({ size, filled }: { size: number; filled: number }) => (
  <span aria-hidden className="flex flex-wrap gap-1">
    {Array.from({ length: size }, (_, index) => (
      <span
        key={index}
        className={`size-3.5 rounded-sm border ${index < filled ? 'border-accent bg-accent' : 'border-edge'}`}
      />
    ))}
  </span>
);

export function Tracks({ id, isOwn }: { id: Id; isOwn: boolean }) {
  const { tracks } = useRuleset();
  return (
    tracks.length > 0 && (
      <ul aria-label="Tracks" className="card divide-y py-1">
        {tracks.map((track) => (
          <TrackRow key={track.id} {...{ id, isOwn, track }} />
        ))}
      </ul>
    )
  );
}

function TrackRow({ id, isOwn, track }: { id: Id; isOwn: boolean; track: Track }) {
  const character = useCharacter(id);
  const send = useSend();
  const isGm = useIsGm();
  if (!character) return null;
  const [reading, size] = [trackReading(character, track), sizeOfTrack(character, track)];
  const mark = (by: number) =>
    send({ type: 'markTrack', character: id, track: track.id, by: track.countsDown ? -by : by });
  return (
    <li className="row py-2">
      <div className="stack grow gap-1">
        <p className="leading-tight font-semibold">
          <bdi>{track.name}</bdi>{' '}
          <span className="hint">
            {reading} of {size}
          </span>
        </p>
        {size <= MOST_BOXES && <Boxes size={size} filled={reading} />}
      </div>
      {isGm && (
        <OpenButton
          look="quiet"
          icon={Pencil}
          label={`Change the size of ${track.name}`}
          dialog={<SizeDialog {...{ id, track, size }} />}
        />
      )}
      {isOwn && (
        <Stepper label={track.name} canLower={reading > 0} canRaise={reading < size} onStep={(by) => void mark(by)}>
          {reading}
        </Stepper>
      )}
    </li>
  );
}

function SizeDialog({ id, track, size: was }: { id: Id; track: Track; size: number }) {
  const [size, setSize] = useState<number | undefined>(was);
  return (
    <Dialog title={isolated(track.name)}>
      <ActForm order={{ type: 'markTrack', character: id, track: track.id, size }}>
        <NumberField
          label="The most for this character"
          hint={`The rules give everyone ${track.max}.`}
          {...{ path: 'size', required: true, min: 1, max: limits.score, value: size, onChange: setSize }}
        />
        <Submit>Save</Submit>
      </ActForm>
    </Dialog>
  );
}
