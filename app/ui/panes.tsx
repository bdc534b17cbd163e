import { useMedia } from '@/browser/media';
import type { LucideIcon } from 'lucide-react';
import { createContext, use, useCallback, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Scroller } from './scroller';

export type PaneName = 'Sheet' | 'Call' | 'Party' | 'Scene' | 'Adventure' | 'Journal' | 'Feed';

export interface Pane {
  name: PaneName;
  icon: LucideIcon;
  /** Panes that share a column on a laptop take turns in it. On a phone they all share one. */
  column: number;
  content: ReactNode;
  /** The content fills the pane and does its own scrolling. */
  fills?: boolean;
  /** Drawn only while it is in sight. */
  isLazy?: boolean;
  /** Beside its name, for something that waits there. */
  mark?: ReactNode;
}

const GoTo = createContext<(id: string, pane?: PaneName) => void>(() => undefined);
/** Moves the focus to the element with an id, after bringing its pane to the front. */
export const useGoTo = () => use(GoTo);
export const useIsWide = () => useMedia('(min-width: 64rem)');

interface Props {
  panes: Pane[];
  home: PaneName;
  /** The grid's columns on a laptop, as a class. */
  columns: string;
  header: ReactNode;
  /** Under the home pane's column, given the panes in sight. */
  footer?: (shown: PaneName[]) => ReactNode;
}

/** Side by side on a laptop, and one at a time on a phone. A pane out of sight keeps what was typed into it. */
export function Panes({ panes, home, columns, header, footer }: Props) {
  const isWide = useIsWide();
  const [recent, setRecent] = useState([home]);
  const show = useCallback(
    (name: PaneName) => setRecent((names) => [name, ...names.filter((other) => other !== name)]),
    [],
  );

  const goTo = useCallback(
    (id: string, pane?: PaneName) => {
      if (pane) flushSync(() => show(pane));
      document.getElementById(id)?.focus();
    },
    [show],
  );

  const groups = [...new Set(panes.map(({ column }) => column))]
    .sort()
    .map((column) => panes.filter((pane) => pane.column === column));
  const frontOf = (group: Pane[]) =>
    recent.find((name) => group.some((pane) => pane.name === name)) ?? group[0]?.name ?? home;
  const shown = (isWide ? groups : [panes]).map(frontOf);

  return (
    <GoTo value={goTo}>
      <div className="relative flex h-dvh flex-col overflow-hidden">
        {header}
        <main className="flex min-h-0 grow flex-col">
          <div className={`grid min-h-0 grow grid-rows-1 lg:divide-x ${columns}`}>
            {groups.map((group) => (
              <div
                key={group[0]?.name}
                hidden={!group.some(({ name }) => shown.includes(name))}
                className="flex flex-col"
              >
                {isWide && group.length > 1 && <Switch panes={group} shown={shown} onPick={show} />}
                {group.map(({ name, content, fills, isLazy }) =>
                  fills ? (
                    <div key={name} hidden={!shown.includes(name)} className="flex min-h-0 flex-1 flex-col">
                      {content}
                    </div>
                  ) : (
                    <Scroller key={name} label={name} hidden={!shown.includes(name)} className="flex-1">
                      <div className="stack mx-auto max-w-4xl gap-5 p-3">
                        {(!isLazy || shown.includes(name)) && content}
                      </div>
                    </Scroller>
                  ),
                )}
                {isWide && group.some(({ name }) => name === home) && footer?.(shown)}
              </div>
            ))}
          </div>
          {!isWide && footer?.(shown)}
        </main>
        {!isWide && <Switch panes={panes} shown={shown} onPick={show} />}
      </div>
    </GoTo>
  );
}

function Switch({ panes, shown, onPick }: { panes: Pane[]; shown: PaneName[]; onPick: (name: PaneName) => void }) {
  return (
    <nav
      aria-label="Parts of the table"
      className="flex shrink-0 border-t bg-card lg:border-t-0 lg:border-b lg:bg-transparent lg:px-4"
    >
      {panes.map(({ name, icon: Icon, mark }) => (
        <button
          key={name}
          type="button"
          aria-current={shown.includes(name)}
          onClick={() => onPick(name)}
          className="relative flex min-h-13 flex-1 flex-col items-center justify-center border-y-2 border-transparent text-xs font-semibold text-soft -outline-offset-2! aria-[current=true]:text-accent max-lg:aria-[current=true]:border-t-accent lg:min-h-11 lg:flex-none lg:flex-row lg:gap-1.5 lg:px-4 lg:text-base lg:aria-[current=true]:border-b-accent short:min-h-11 short:flex-row short:gap-1.5"
        >
          <Icon className="text-lg lg:text-base" />
          {name}
          {mark}
        </button>
      ))}
    </nav>
  );
}

export const Mark = ({ count }: { count: number }) =>
  count > 0 && (
    <span className="top-1 left-1/2 min-w-4.5 rounded-full bg-accent px-1 text-xs leading-4.5 text-on-accent max-lg:absolute max-lg:ml-2.5">
      {count}
      <span className="sr-only"> waiting</span>
    </span>
  );
