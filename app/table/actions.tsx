import { askForFile } from '@/browser/api';
import { saveFile } from '@/browser/save-file';
import { Button, type ButtonProps } from '@/ui/button';
import { useClose } from '@/ui/dialog';
import { Form } from '@/ui/form';
import type { Order } from '@plotpoint/protocol';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAccepted, useSend, useTable } from './table';

/** A button that sends a command, and shows as pending until it is answered. */
export function ActButton({ order, onDone, ...button }: ButtonProps & { order: Order; onDone?: () => void }) {
  const send = useSend();
  return <Button onClick={() => send(order).then((ack) => ack && onDone?.())} {...button} />;
}

interface ActFormProps {
  order: Order;
  /** By default, the dialog that the form is in closes. */
  onDone?: () => void;
  className?: string;
  children: ReactNode;
}

/** A form that sends a command. A refusal leaves all that was typed in place. */
export function ActForm({ order, onDone, ...form }: ActFormProps) {
  const send = useSend();
  const close = useClose();
  return <Form onSubmit={() => send(order).then((ack) => ack && (onDone ?? close)())} {...form} />;
}

/** Saves one of the table's files. A plain link could not carry the seat's token. */
export function DownloadButton({ path, ...button }: ButtonProps & { path: string }) {
  const { pass } = useTable();
  const accepted = useAccepted();
  return (
    <Button
      icon={Download}
      onClick={() => accepted(askForFile(path, { pass })).then((file) => file && saveFile(file))}
      {...button}
    />
  );
}
