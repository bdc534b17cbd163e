import { ZoomIn, ZoomOut } from 'lucide-react';
import { useRef, useState, type ComponentProps } from 'react';
import { flushSync } from 'react-dom';
import { Button } from './button';
import { Dialog, DialogFooter } from './dialog';
import { useOverlays } from './overlays';
import { Scroller } from './scroller';

const SAMPLE_PX = 32;

function isLightInk(image: HTMLImageElement) {
  const context = Object.assign(document.createElement('canvas'), { width: SAMPLE_PX, height: SAMPLE_PX }).getContext(
    '2d',
  );
  context?.drawImage(image, 0, 0, SAMPLE_PX, SAMPLE_PX);
  const data = context?.getImageData(0, 0, SAMPLE_PX, SAMPLE_PX).data ?? [];
  let balance = 0;
  for (let at = 0; at < data.length; at += 4) balance += ((data[at + 1] ?? 0) - 190) * (data[at + 3] ?? 0);
  return balance > 0;
}

/** What shows through a picture is chosen by its ink and not by the theme, so that it can be read in both. */
export function Picture({ alt, className = '', ...rest }: ComponentProps<'img'>) {
  const [isLight, setLight] = useState(false);
  return (
    <img
      alt={alt}
      className={`${isLight ? 'bg-[#261e17]' : 'bg-[#fffaef]'} ${className}`}
      onLoad={({ currentTarget }) => setLight(isLightInk(currentTarget))}
      {...rest}
    />
  );
}

/** A picture that opens at a tap, to be enlarged and moved about. */
export function ZoomablePicture({ src, alt, className }: { src: string; alt: string; className: string }) {
  const { open } = useOverlays();
  return (
    <button
      type="button"
      aria-label={`Enlarge: ${alt}`}
      className="target relative max-w-full cursor-zoom-in! self-center"
      onClick={() => open(<Enlarged src={src} alt={alt} />)}
    >
      <Picture src={src} alt={alt} className={className} />
      <ZoomIn className="absolute right-1.5 bottom-1.5 box-content rounded-full bg-card p-1.5 text-accent shadow-card" />
    </button>
  );
}

const ZOOMS = [1, 2, 4, 8];

function Enlarged({ src, alt }: { src: string; alt: string }) {
  const [step, setStep] = useState(0);
  const frame = useRef<HTMLDivElement>(null);

  /** What was in the middle stays there. */
  function zoom(by: number) {
    const box = frame.current;
    if (!box) return;
    const x = (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth;
    const y = (box.scrollTop + box.clientHeight / 2) / box.scrollHeight;
    flushSync(() => setStep(step + by));
    box.scrollTo(x * box.scrollWidth - box.clientWidth / 2, y * box.scrollHeight - box.clientHeight / 2);
  }

  const buttons = (
    <DialogFooter>
      <div data-repeats className="row justify-center">
        <Button icon={ZoomOut} label="Zoom out" disabled={step === 0} onClick={() => zoom(-1)} />
        <span className="w-12 text-center font-semibold">{ZOOMS[step]}×</span>
        <Button icon={ZoomIn} label="Zoom in" disabled={step === ZOOMS.length - 1} onClick={() => zoom(1)} />
      </div>
    </DialogFooter>
  );
  return (
    <Dialog title={alt || 'Picture'} width="wide" footer={buttons}>
      <Scroller ref={frame} label="Picture" className="-m-4 grid h-[72dvh] content-center-safe">
        <Picture src={src} alt={alt} className="max-w-none" style={{ width: `${100 * (ZOOMS[step] ?? 1)}%` }} />
      </Scroller>
    </Dialog>
  );
}
