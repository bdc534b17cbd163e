import { forgetSeat, isScreen, keptAs, leaveFor, markShut, type Pass } from '@/browser/seats';
import { Button } from '@/ui/button';
import { Cover, FrontPageLink } from '@/ui/cover';
import type { Refusal } from '@plotpoint/rules';
import { useEffect, useState } from 'react';

/** A seat that does not open is kept all the same, and the page goes on trying it. */
export function ShutOut({ pass, refusal }: { pass: Pass; refusal: Refusal }) {
  const [kept] = useState(() => keptAs(pass));
  const [isAsking, setAsking] = useState(false);
  useEffect(() => markShut(pass), [pass]);

  // No way from here leads to the browser's other seats, since the whole room may be watching.
  if (isScreen(kept)) {
    return (
      <Cover title="This screen was ended">
        <p>A new link from “Seats and screens” starts another.</p>
      </Cover>
    );
  }
  function forget() {
    forgetSeat(pass);
    return leaveFor('/');
  }
  return (
    <Cover title="This seat does not open">
      <p>{refusal.message} If you have the join link, open it again to ask for your seat back.</p>
      <p className="hint">
        If the server was started without its tables, your seat is safe: this page keeps it, and goes on trying.
      </p>
      <FrontPageLink />
      {isAsking ? (
        <ForgetQuestion onYes={forget} onNo={() => setAsking(false)} />
      ) : (
        <Button look="quiet" onClick={() => setAsking(true)}>
          Forget this seat
        </Button>
      )}
    </Cover>
  );
}

export const ForgetQuestion = ({ onYes, onNo }: { onYes: () => unknown; onNo: () => void }) => (
  <div role="alert" className="stack gap-2 rounded-lg bg-glow p-3">
    <p>This browser then has no way back to the seat. The table itself stays as it is.</p>
    <div className="wrap justify-end">
      <Button onClick={onNo}>Keep it</Button>
      <Button look="danger" onClick={onYes}>
        Forget it
      </Button>
    </div>
  </div>
);
