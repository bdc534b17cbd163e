import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';

// Nobody can scroll a television, so what is too big is drawn smaller, or a page at a time.

const origins = { top: 'self-start origin-top', centre: 'self-center', bottom: 'self-end origin-bottom' };

interface FitProps {
  at: keyof typeof origins;
  className?: string;
  children: ReactNode;
}

/** Scales its content down until all of it is within the room that it is given. */
export function Fit({ at, className = '', children }: FitProps) {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [room.current, room.current?.firstElementChild];
    if (!outer || !(inner instanceof HTMLElement)) return;
    const observer = new ResizeObserver(() => {
      inner.style.scale = String(Math.min(1, outer.clientHeight / (inner.offsetHeight || 1)));
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={room} className={`flex min-h-0 ${className}`}>
      <div className={`w-full ${origins[at]}`}>{children}</div>
    </div>
  );
}

const PAGE_MS = 20_000;

/** Text that turns its own pages. They are the columns that overflow a box of one column. */
export function Pages({ className, children }: { className: string; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const [turns, setTurns] = useState(0);
  const [count, setCount] = useState(1);
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () => setCount(Math.max(1, Math.round(element.scrollWidth / element.clientWidth) || 1));
    const observer = new ResizeObserver(measure);
    for (const each of [element, ...element.children]) observer.observe(each);
    const timer = setInterval(() => {
      measure();
      setTurns((turns) => turns + 1);
    }, PAGE_MS);
    return () => {
      observer.disconnect();
      clearInterval(timer);
    };
  }, []);

  const page = turns % count;
  useEffect(() => {
    box.current?.scrollTo({ left: page * box.current.getBoundingClientRect().width });
  }, [page]);
  return (
    <>
      <div ref={box} className={`min-h-0 columns-1 gap-0 overflow-hidden [column-fill:auto] ${className}`}>
        <div>{children}</div>
      </div>
      {count > 1 && (
        <p className="eyebrow shrink-0 text-center text-sm">
          Page {page + 1} of {count}
        </p>
      )}
    </>
  );
}
