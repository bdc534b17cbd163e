import { later } from '@/browser/later';
import { NewBoundaries } from '@/safety/new-boundaries';
import { ActButton } from '@/table/actions';
import { LeftUnsent } from '@/table/left-unsent';
import { useIsGm, useLink, useRuleset, useView } from '@/table/table';
import { OpenButton } from '@/ui/open-button';
import { OnTop } from '@/ui/overlays';
import { Hand, Menu as MenuIcon, Play, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';

const Menu = later(() => import('./menu'));

export function Header({ children }: { children: ReactNode }) {
  const name = useView((view) => view.table.name);
  const isPaused = useView((view) => view.table.paused);
  return (
    <header className="shrink-0">
      <div className="row gap-1 border-b bg-card py-1 pr-1 pl-3 lg:gap-2 lg:pl-4">
        <h1 dir="auto" className="mr-auto truncate text-lg leading-normal lg:text-xl">
          {name}
        </h1>
        {children}
        <ActButton
          look="quiet"
          icon={Hand}
          label="Pause the game, anonymously"
          disabled={isPaused}
          order={{ type: 'pause' }}
        />
        <OpenButton look="quiet" icon={MenuIcon} label="Menu" dialog={<Menu />} />
      </div>
      <Banners />
    </header>
  );
}

const linkWords = {
  offline: 'You are offline. Reconnecting…',
  unavailable: 'The server cannot save just now. Play goes on as soon as it can.',
};

function Banners() {
  const { words } = useRuleset();
  const isGm = useIsGm();
  const isPaused = useView((view) => view.table.paused);
  const link = useLink((state) => state.link);
  const trouble = link === 'offline' || link === 'unavailable' ? linkWords[link] : undefined;
  const unsent = useLink((state) => (trouble ? state.pending.length : 0));
  return (
    <div role="status">
      {trouble && (
        <p className="row justify-center bg-ink px-3 py-1.5 text-sm font-semibold text-paper">
          <WifiOff /> {trouble}{' '}
          {unsent > 0 && `${unsent} ${unsent === 1 ? 'action is' : 'actions are'} waiting to be sent.`}
        </p>
      )}
      <LeftUnsent />
      <OnTop>
        {isGm && <NewBoundaries />}
        {isPaused && (
          <div className="row justify-center gap-3 border-b bg-glow px-3 py-3">
            <Hand className="text-xl" />
            <p>
              <strong className="font-serif text-lg">The game is paused.</strong> Take a moment; nobody has to say why.
              {!isGm && ` The ${words.referee} resumes it.`}
            </p>
            {isGm && (
              <ActButton look="primary" icon={Play} order={{ type: 'resume' }}>
                Resume
              </ActButton>
            )}
          </div>
        )}
      </OnTop>
    </div>
  );
}
