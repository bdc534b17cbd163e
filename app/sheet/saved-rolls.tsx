import { ActButton } from '@/table/actions';
import { useSeatStored } from '@/table/seat-storage';
import { useRuleset, useView } from '@/table/table';
import { Audience } from '@/ui/audience';
import { Section } from '@/ui/sections';
import { controls, type Id } from '@plotpoint/protocol';
import { Dices } from 'lucide-react';

/** The formulas that were saved from the dice tray. They roll as secretly as the tray does, or as the sheet is. */
export function SavedRolls({ id }: { id: Id }) {
  const { words } = useRuleset();
  const own = useView(({ you, characters: { [id]: character } }) =>
    character && controls(you, character) ? character : undefined,
  );
  const [isTraySecret = false] = useSeatStored<boolean>('localStorage', 'secret-rolls');
  if (!own?.formulas?.length) return null;
  const secret = isTraySecret || !own.shown;
  return (
    <Section title="Rolls">
      <div className="wrap">
        {own.formulas.map((formula) => (
          <ActButton key={formula} icon={Dices} order={{ type: 'roll', formula, as: id, secret }}>
            {formula}
          </ActButton>
        ))}
      </div>
      <Audience secret={secret}>{secret ? `For the ${words.referee} only` : 'Everyone sees them'}</Audience>
    </Section>
  );
}
