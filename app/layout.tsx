import '@fontsource-variable/atkinson-hyperlegible-next/wght.css';
import '@fontsource-variable/fraunces/wght.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import './theme.css';
import { PageGuards } from './ui/page-guards';

export const metadata: Metadata = {
  title: 'Plotpoint',
  description: 'A table for role-playing games. Join by link, call checks, spend plot points or roll 2d6.',
};

export const viewport: Viewport = {
  // The page shrinks for a phone's keyboard, which then covers no input.
  interactiveWidget: 'resizes-content',
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#f5eddc' },
    { media: '(prefers-color-scheme: dark)', color: '#1a1410' },
  ],
};

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <PageGuards />
        {children}
      </body>
    </html>
  );
}
