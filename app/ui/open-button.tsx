import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './button';
import { useOverlays } from './overlays';

export function OpenButton({ dialog, ...button }: ButtonProps & { dialog: ReactNode }) {
  const { open } = useOverlays();
  return <Button aria-haspopup="dialog" onClick={() => open(dialog)} {...button} />;
}
