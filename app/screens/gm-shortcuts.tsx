import DiceTray from '@/dice/dice-tray';
import { Palette } from '@/finding/palette';
import { CompareDialog } from '@/party/compare';
import { SCENE_PANEL_ID } from '@/preparing/scene-panel';
import { InviteDialog } from '@/seats/invite';
import { AwardDialog } from '@/sheet/award';
import { OpenButton } from '@/ui/open-button';
import { useGoTo } from '@/ui/panes';
import { Award, Dices, Keyboard, Search, Table2, UserPlus } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { places } from './places';
import { Key, ShortcutsDialog, talk, useShortcuts, type Shortcut } from './shortcuts';

const List = () => <ShortcutsDialog shortcuts={shortcutsWith(null)} />;

const keyed = [
  { key: 'a', name: 'Award the party', icon: Award, dialog: <AwardDialog /> },
  { key: 'd', name: 'Roll dice', icon: Dices, dialog: <DiceTray /> },
  { key: 'p', name: 'Compare the party', icon: Table2, dialog: <CompareDialog /> },
  { key: 'i', name: 'Invite players', icon: UserPlus, dialog: <InviteDialog /> },
  { key: '?', name: 'Shortcuts', icon: Keyboard, dialog: <List /> },
];
const shortcutsWith = (palette: ReactNode): Shortcut[] => [
  { key: '/', name: 'Type a call, or find anything', dialog: palette },
  talk,
  ...keyed,
];

export function GmShortcuts() {
  const goTo = useGoTo();
  const palette = useMemo(
    () => <Palette places={[...keyed, ...places]} goToScene={() => goTo(SCENE_PANEL_ID, 'Scene')} />,
    [goTo],
  );
  useShortcuts(useMemo(() => shortcutsWith(palette), [palette]));
  return (
    <>
      <OpenButton icon={Search} dialog={palette} className="font-normal! text-soft max-sm:hidden">
        Call or find <Key>/</Key>
      </OpenButton>
      <OpenButton look="quiet" icon={Search} label="Call or find" dialog={palette} className="sm:hidden" />
    </>
  );
}
