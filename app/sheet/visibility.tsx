import { useSend } from '@/table/table';
import { Choice } from '@/ui/chips';
import { publicName, type Character } from '@plotpoint/protocol';

const options = [
  { value: 'secret', name: 'Nothing' },
  { value: 'known', name: 'Name and face' },
  { value: 'shown', name: 'The whole sheet' },
] as const;

/** How much players see of one of the GM's characters. */
export function Visibility({ character }: { character: Character }) {
  const send = useSend();
  const value = character.shown ? 'shown' : character.known ? 'known' : 'secret';
  return (
    <div>
      <Choice
        label="Players see"
        options={[...options]}
        value={value}
        onChange={(to) =>
          void send({ type: 'showCharacter', character: character.id, shown: to !== 'secret', sheet: to === 'shown' })
        }
      />
      <p className="hint mt-1">
        {value === 'secret' && (
          <>
            In a fight or a contest it goes by “<bdi>{publicName(character)}</bdi>”.
          </>
        )}
        {value === 'known' && 'They also see whether it is unhurt, hurt or down, but no score.'}
        {value === 'shown' && 'Its notes stay yours.'}
      </p>
    </div>
  );
}
