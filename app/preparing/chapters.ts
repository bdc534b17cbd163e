import type { HandoutView, View } from '@plotpoint/protocol';

export interface Chapter {
  /** Undefined for what is in none. */
  name: string | undefined;
  handouts: HandoutView[];
}

/** In the GM's order. A chapter stands where its first scene or handout does. */
export function chaptersOf({ handouts, handoutOrder }: Pick<View, 'handouts' | 'handoutOrder'>): Chapter[] {
  const chapters = new Map<string | undefined, Chapter>();
  for (const handout of handoutOrder.flatMap((id) => handouts[id] ?? [])) {
    const chapter = chapters.get(handout.chapter) ?? { name: handout.chapter, handouts: [] };
    chapter.handouts.push(handout);
    chapters.set(chapter.name, chapter);
  }
  return [...chapters.values()];
}

/** The first scene after this one that is not put away; without one, the first of all. */
export function sceneAfter(view: Pick<View, 'handouts' | 'handoutOrder'>, scene?: HandoutView) {
  const all = chaptersOf(view).flatMap(({ handouts }) => handouts);
  const later = all.slice(all.findIndex(({ id }) => id === scene?.id) + 1);
  return later.find(({ kind, putAway }) => kind === 'scene' && !putAway);
}
