import { later } from '@/browser/later';
import { TRAY_ID } from '@/checks/call-tray';
import { OpenButton } from '@/ui/open-button';
import { Keyboard } from 'lucide-react';
import { ShortcutsDialog, talk, useShortcuts, type Shortcut } from './shortcuts';

const DiceTray = later(() => import('@/dice/dice-tray'));

const List = () => <ShortcutsDialog shortcuts={shortcuts} />;

const shortcuts: Shortcut[] = [
  { key: 'c', name: 'Go to the call that waits for you', id: TRAY_ID },
  talk,
  { key: 'd', name: 'Roll dice', dialog: <DiceTray /> },
  { key: '?', name: 'Shortcuts', dialog: <List /> },
];

export function PlayerShortcuts() {
  useShortcuts(shortcuts);
  return (
    <OpenButton look="quiet" icon={Keyboard} label="Shortcuts" className="pointer-coarse:hidden" dialog={<List />} />
  );
}
