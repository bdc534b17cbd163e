import { download, useDownloads } from '@/browser/downloads';
import { Button, type ButtonProps } from '@/ui/button';
import { useClose } from '@/ui/dialog';
import { Form } from '@/ui/form';
import { Warning } from '@/ui/messages';
import { useComplain } from '@/ui/overlays';
import { scrollIntoSight } from '@/ui/scroller';
import type { Id, Order } from '@plotpoint/protocol';
import { refuse } from '@plotpoint/rules';
import { Download } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { pendingFor } from './intentions';
import { useAccepted, useLink, useOrder, useSend, useTable } from './table';

interface Acting {
  order: Order;
  /** Names what is meant, where a second try may differ from the first and should still happen once. */
  intention?: string;
  /** Given what the command created. */
  onDone?: (created?: Id) => void;
}

/** A button that sends a command, and shows as pending until it is answered. */
export function ActButton({ order, intention, onDone, ...button }: ButtonProps & Acting) {
  const send = useSend();
  const isPending = useLink(({ pending }) => pendingFor(pending, order, intention) !== undefined);
  const isStuck = useLink(({ link }) => isPending && link !== 'online');
  const complain = useComplain();
  return (
    <Button
      aria-busy={isPending || undefined}
      onClickCapture={(event) => {
        if (!isStuck) return;
        event.stopPropagation();
        complain('That is waiting for a signal, and will happen once. Tap again when it has.');
      }}
      onClick={() => send(order, intention).then((ack) => ack && onDone?.(ack.created))}
      {...button}
    />
  );
}

interface ActFormProps extends Omit<Acting, 'onDone'> {
  /** Also told whether the form has been changed since it was sent. */
  onDone?: (created: Id | undefined, isChanged: boolean) => void;
  className?: string;
  /** While the form has a question of its own to be answered, submitting says this. */
  unless?: string | false;
  children: ReactNode;
}

/**
 * A form that sends a command. A refusal leaves all that was typed in place. By default its dialog closes when done,
 * unless more has been typed or picked meanwhile.
 */
export function ActForm({ order, intention, onDone, unless, ...form }: ActFormProps) {
  const give = useOrder();
  const close = useClose();
  const [sent, setSent] = useState<Order>();
  const isWaiting = useLink(
    ({ link, pending }) => link !== 'online' && pendingFor(pending, sent ?? order, intention) !== undefined,
  );
  const isChanged = useRef(false);
  const [isAhead, setAhead] = useState(false);
  function noteChange(isSo: boolean) {
    isChanged.current = isSo;
    setAhead(isSo);
  }
  async function submit() {
    if (unless) return refuse('conflict', unless, 'unanswered-question');
    noteChange(false);
    setSent(order);
    const ack = await give(order, intention);
    setSent(undefined);
    if (ack.ok && onDone) onDone(ack.created, isChanged.current);
    else if (ack.ok && !isChanged.current) close();
    return ack;
  }
  return (
    <>
      <Form
        onSubmit={submit}
        onInput={() => noteChange(true)}
        onClick={({ target }) => target instanceof Element && target.closest('[aria-pressed]') && noteChange(true)}
        {...form}
      />
      {isWaiting && (
        <div ref={scrollIntoSight}>
          <WaitingNotice isOutdated={isAhead && sent !== undefined} />
        </div>
      )}
    </>
  );
}

export const WaitingNotice = ({ isOutdated }: { isOutdated?: boolean }) => (
  <div role="status">
    <Warning>
      {isOutdated
        ? 'What you sent before is waiting for a signal. Send this once that has gone.'
        : 'This is waiting to be sent. It goes once, as soon as the table can be reached.'}
    </Warning>
  </div>
);

/** Saves one of the table's files. A plain link could not carry the seat's token. */
export function DownloadButton({ path, children, ...button }: ButtonProps & { path: string }) {
  const { pass } = useTable();
  const accepted = useAccepted();
  const bytes = useDownloads()[path];
  return (
    <Button icon={Download} aria-busy={bytes !== undefined} onClick={() => accepted(download(path, pass))} {...button}>
      {bytes === undefined ? children : <span role="status">Downloading… {bytes > 0 && sizeText(bytes)}</span>}
    </Button>
  );
}

const sizeText = (bytes: number) =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;
