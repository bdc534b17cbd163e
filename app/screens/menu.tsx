import { useMuted } from '@/announcing/attention';
import { useIsGm, useView } from '@/table/table';
import { buttonClass } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Toggle } from '@/ui/fields';
import { OpenButton } from '@/ui/open-button';
import { House } from 'lucide-react';
import { places } from './places';

export default function Menu() {
  const isGm = useIsGm();
  const name = useView((view) => view.seats[view.you.seat]?.name);
  const [isMuted = false, setMuted] = useMuted();
  return (
    <Dialog title="Menu">
      <div className="grid gap-2 min-[30rem]:grid-cols-2">
        {places
          .filter(({ gmOnly }) => isGm || !gmOnly)
          .map(({ name, icon, dialog }) => (
            <OpenButton key={name} icon={icon} dialog={dialog} className="justify-start">
              {name}
            </OpenButton>
          ))}
        <a href="/" className={`${buttonClass()} justify-start px-3`}>
          <House /> All your tables
        </a>
      </div>
      <Toggle
        label="Sound"
        hint="A chime when something waits for you."
        value={!isMuted}
        onChange={(on) => setMuted(!on)}
      />
      <p className="hint">
        You are here as <bdi>{name}</bdi>.
      </p>
    </Dialog>
  );
}
