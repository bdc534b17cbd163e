import { buttonClass } from '@/ui/button';

/** A picture of what a player is asked, for someone who has never sat at a table. */
export const SampleCall = () => (
  <div
    role="img"
    aria-label="A player is offered: Lockpicking 4 against 7. Spend 3 and keep 4, or fail."
    className="card stack pointer-events-none mt-2 max-w-sm -rotate-2 gap-2 border-t-2 border-t-accent p-4 select-none max-lg:hidden"
  >
    <div>
      <p className="hint">
        <strong>Wren</strong> · The vault door
      </p>
      <p className="font-serif text-2xl font-semibold">Lockpicking 4 against 7</p>
    </div>
    <div className="row">
      <span className={`${buttonClass('plain')} grow bg-glow!`}>Spend 3, keep 4</span>
      <span className={`${buttonClass('plain')} px-5`}>Fail</span>
    </div>
  </div>
);
