import { usePicture } from '@/pictures/picture';
import { tintOf } from '@/pictures/portrait';
import { Prose } from '@/scenes/handout';
import { Picture } from '@/ui/picture';
import type { HandoutView } from '@plotpoint/protocol';
import { useState } from 'react';
import { Pages } from './fitting';

/** A picture that is narrower than this would lose too much of itself in filling the screen. */
const LEAST_TO_FILL = 1.25;

/** The scene's picture, or without one a glow in a colour of the scene's own. */
export function Backdrop({ scene, isDimmed }: { scene: HandoutView | undefined; isDimmed: boolean }) {
  const address = usePicture(scene?.picture?.id);
  const [isNarrow, setNarrow] = useState(false);
  return (
    <div
      style={scene && tintOf({ name: scene.title })}
      className="absolute inset-0 -z-10 backdrop *:absolute *:size-full"
    >
      {address && isNarrow && <img src={address} alt="" className="object-cover blur-2xl brightness-50" />}
      {address && (
        <Picture
          key={address}
          src={address}
          alt={scene?.picture?.alt ?? ''}
          className={`animate-fade ${isNarrow ? 'bg-transparent! object-contain' : 'object-cover'}`}
          onLoadCapture={({ currentTarget: { naturalWidth, naturalHeight } }) =>
            setNarrow(naturalWidth / naturalHeight < LEAST_TO_FILL)
          }
        />
      )}
      <div
        className={`shadow-[inset_0_0_8rem_#000a] transition-colors duration-500 ${isDimmed ? 'bg-[#000]/45' : ''}`}
      />
    </div>
  );
}

/** Headings, tables and pictures within a text, at the size of the stage. */
const large = '[&_h3]:text-[1.2em] [&_img]:max-h-72 [&_pre]:text-[0.8em] [&_button_svg]:hidden';

export function SceneText({ scene }: { scene: HandoutView }) {
  return (
    <section
      aria-label="Scene"
      className={`stack mx-auto w-full max-w-4xl animate-enter panel px-8 py-5 ${scene.picture ? 'mt-auto max-h-1/2' : 'max-h-full'}`}
    >
      <Pages className={`font-serif text-2xl ${large}`}>
        <Prose text={scene.text} />
      </Pages>
    </section>
  );
}

/** On paper, so that it reads as a thing that the characters hold. */
export function OpenHandout({ handout: { title, text, picture } }: { handout: HandoutView }) {
  const address = usePicture(picture?.id);
  return (
    <article
      aria-label={title}
      className={`stack mx-auto max-h-full animate-enter parchment px-8 py-5 ${address ? 'h-full' : ''} ${text === '' ? 'max-w-full' : address ? 'w-full' : 'w-full max-w-3xl'}`}
    >
      <h2 dir="auto" className="line-clamp-2 shrink-0 text-center text-3xl">
        {title}
      </h2>
      <div className="flex min-h-0 grow justify-center gap-8">
        {address && (
          <Picture
            src={address}
            alt={picture?.alt ?? ''}
            className={`h-full rounded-lg object-contain ${text === '' ? '' : 'max-w-3/5'}`}
          />
        )}
        {text !== '' && (
          <div className="stack min-h-0 flex-1 justify-center">
            <Pages className={`font-serif text-2xl ${large}`}>
              <Prose text={text} />
            </Pages>
          </div>
        )}
      </div>
    </article>
  );
}
