import type { HandoutView, View } from '@plotpoint/protocol';

type Library = Pick<View, 'handouts' | 'handoutOrder'>;

export interface Chapter {
  /** Undefined for what is in none. */
  name: string | undefined;
  handouts: HandoutView[];
}

/** In the GM's order. A chapter stands where its first scene or handout does. */
export function chaptersOf({ handouts, handoutOrder }: Library): Chapter[] {
  const chapters = new Map<string | undefined, Chapter>();
  for (const handout of handoutOrder.flatMap((id) => handouts[id] ?? [])) {
    const chapter = chapters.get(handout.chapter) ?? { name: handout.chapter, handouts: [] };
    chapter.handouts.push(handout);
    chapters.set(chapter.name, chapter);
  }
  return [...chapters.values()];
}

const scenesOf = (view: Library) =>
  chaptersOf(view).flatMap(({ handouts }) => handouts.filter(({ kind }) => kind === 'scene'));

const isPlayed = ({ audience, putAway }: HandoutView) => audience === 'all' || putAway === true;

export const hasBegun = (view: Library) => scenesOf(view).some(isPlayed);

/** The first scene after this one that is not put away; without one, the first that has not been played. */
export function sceneAfter(view: Library, scene?: HandoutView) {
  const all = scenesOf(view);
  if (!scene) return all.find((each) => !isPlayed(each));
  return all.slice(all.findIndex(({ id }) => id === scene.id) + 1).find(({ putAway }) => !putAway);
}
