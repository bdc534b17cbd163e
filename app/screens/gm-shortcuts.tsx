import { Palette } from '@/calling/palette';
import DiceTray from '@/dice/dice-tray';
import { CompareDialog } from '@/party/compare';
import { InviteDialog } from '@/seats/invite';
import { AwardDialog } from '@/sheet/award';
import { OpenButton } from '@/ui/open-button';
import { Award, Dices, Keyboard, Search, Table2, UserPlus } from 'lucide-react';
import { places } from './places';
import { Key, ShortcutsDialog, talk, useShortcuts, type Shortcut } from './shortcuts';

const List = () => <ShortcutsDialog shortcuts={shortcuts} />;

const keyed = [
  { key: 'a', name: 'Award the party', icon: Award, dialog: <AwardDialog /> },
  { key: 'd', name: 'Roll dice', icon: Dices, dialog: <DiceTray /> },
  { key: 'p', name: 'Compare the party', icon: Table2, dialog: <CompareDialog /> },
  { key: 'i', name: 'Invite players', icon: UserPlus, dialog: <InviteDialog /> },
  { key: '?', name: 'Shortcuts', icon: Keyboard, dialog: <List /> },
];
const palette = <Palette places={[...keyed, ...places]} />;
const shortcuts: Shortcut[] = [{ key: '/', name: 'Type a call, or find anything', dialog: palette }, talk, ...keyed];

export function GmShortcuts() {
  useShortcuts(shortcuts);
  return (
    <OpenButton icon={Search} dialog={palette} className="font-normal! text-soft max-sm:hidden">
      Type a call <Key>/</Key>
    </OpenButton>
  );
}
