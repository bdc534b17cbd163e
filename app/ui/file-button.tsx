import { Upload } from 'lucide-react';
import { useRef } from 'react';
import { Button, useBusy, type ButtonProps } from './button';

interface Props extends Omit<ButtonProps, 'onClick'> {
  accept?: string;
  onFile: (file: File) => unknown;
}

export function FileButton({ accept, onFile, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, run] = useBusy();
  return (
    <>
      <Button icon={Upload} aria-busy={isBusy} onClick={() => input.current?.click()} {...button} />
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Emptied, so that the same file can be picked again once it is mended.
          target.value = '';
          if (file) run(() => onFile(file));
        }}
      />
    </>
  );
}
