'use client';

import { KeptTables } from '@/front/kept-tables';
import { OpenLink } from '@/front/open-link';
import { StartTable } from '@/front/start-table';
import { Die } from '@/ui/die';
import { Token } from '@/ui/token';

export default function FrontPage() {
  return (
    <main className="mx-auto grid min-h-dvh max-w-5xl content-center items-center gap-8 p-4 py-8 lg:grid-cols-2 lg:gap-16">
      <div className="stack gap-5">
        <div aria-hidden className="row text-2xl">
          <span className="-rotate-12">
            <Die face={5} sides={6} />
          </span>
          <span className="rotate-6">
            <Die face={3} sides={6} />
          </span>
          <Token className="ml-2 text-3xl" />
          <Token className="-ml-5 text-3xl" />
          <Token className="-ml-5 text-3xl" />
        </div>
        <h1 className="text-5xl lg:text-7xl">Plotpoint</h1>
        <p className="font-serif text-xl leading-snug text-pretty lg:text-2xl">
          A table for your role-playing game. You call the checks; your friends spend plot points or roll 2d6, and
          everyone sees it at once.
        </p>
        <p className="text-soft">Players join by link, on any phone, with no account.</p>
        <KeptTables />
        <OpenLink />
      </div>
      <StartTable />
    </main>
  );
}
