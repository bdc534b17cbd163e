import { Emblem, Portrait, tintOf } from '@/pictures/portrait';
import { ActForm } from '@/table/actions';
import { useCharacter } from '@/table/table';
import { Chips } from '@/ui/chips';
import { Dialog } from '@/ui/dialog';
import { Submit } from '@/ui/form';
import type { Id } from '@plotpoint/protocol';
import { colours, emblems, lookOf, type Look } from '@plotpoint/rules';
import { Check } from 'lucide-react';
import { useState, type ComponentProps } from 'react';

const Pick = ({ name, on, className, ...rest }: ComponentProps<'button'> & { name: string; on: boolean }) => (
  <button
    type="button"
    aria-label={name}
    title={name}
    aria-pressed={on}
    className={`grid size-11 place-items-center rounded-full ${className ?? ''}`}
    {...rest}
  />
);

export default function LookDialog({ id }: { id: Id }) {
  const character = useCharacter(id);
  const [chosen, setChosen] = useState<Look>({});
  if (!character) return null;
  const { name, portrait } = character;
  const look = { ...lookOf(character), ...chosen };
  return (
    <Dialog title="Colour and emblem" width="medium">
      <ActForm order={{ type: 'describeCharacter', character: id, look: chosen }}>
        <div className="row sticky -top-4 z-10 -my-2 gap-3 bg-paper py-2">
          <Portrait of={{ name, look }} className="size-14" />
          <p className="grow leading-tight">
            <bdi className="line-clamp-2 font-serif text-xl font-semibold">{name}</bdi>
            {portrait && <span className="hint">The emblem shows once the portrait is removed.</span>}
          </p>
          <Submit>Save</Submit>
        </div>
        <Chips label="Colour">
          {colours.map((colour) => (
            <Pick
              key={colour}
              name={colour}
              on={colour === look.colour}
              style={tintOf({ name, look: { colour } })}
              className="medal"
              onClick={() => setChosen({ ...chosen, colour })}
            >
              {colour === look.colour && <Check strokeWidth={3.5} />}
            </Pick>
          ))}
        </Chips>
        <Chips label="Emblem">
          {emblems.map((emblem) => (
            <Pick
              key={emblem}
              name={emblem}
              on={emblem === look.emblem}
              style={tintOf({ name, look })}
              className={emblem === look.emblem ? 'medal' : 'text-soft hover:bg-sunk'}
              onClick={() => setChosen({ ...chosen, emblem })}
            >
              <Emblem emblem={emblem} className="size-7" />
            </Pick>
          ))}
        </Chips>
        <p className="hint">Icons made by Lorc, Delapouite and others at game-icons.net, under CC BY 3.0.</p>
      </ActForm>
    </Dialog>
  );
}
