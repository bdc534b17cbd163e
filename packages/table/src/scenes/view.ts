import type { Character, Handout, HandoutView, Id, Seat, View } from '@plotpoint/protocol';
import { gmReading, linkerAmong, playersReading, type Link } from '@plotpoint/protocol/notes';
import type { Table } from '../assembly/table';
import { isGm, isIn } from '../kernel/audience';
import { memo, memoWith } from '../kernel/memo';
import { isHandedTo, type ShownOrder } from './state';

/** The scene for everyone counts even while all are elsewhere, since it is where a newcomer would be. */
export const scenesInForce = memoWith((scenes: Id[], handouts: Table['handouts'], seats: Table['seats']) => {
  const sceneOf = (seat: Id) => scenes.findLast((id) => isIn(handouts[id]?.audience ?? [], seat));
  const inForce = new Set(['', ...Object.keys(seats)].map(sceneOf));
  return scenes.filter((id) => inForce.has(id));
});

/** A handout as one kind of reader gets it, and its links before they are led anywhere. */
interface HandoutReading {
  view: HandoutView;
  links: Link[];
}

const asHandedOut = memo(({ id, kind, title, text: note, picture }: Handout): HandoutReading => {
  const { text, links } = playersReading(note);
  return { view: { id, kind, title, text, picture }, links };
});

const asWritten = memo((handout: Handout): HandoutReading => ({
  view: handout,
  links: [handout.text, handout.gmText ?? ''].flatMap((text) => gmReading(text).links),
}));

const hasLinks = memo((handouts: Table['handouts']) =>
  Object.values(handouts).some((handout) => asWritten(handout).links.length + asHandedOut(handout).links.length > 0),
);

type Named = Pick<Character, 'id' | 'name' | 'shown'>;

/** As text, which compares by value, so that a spend does not lead every link anew. */
const namesOf = memo((characters: Table['characters']) =>
  JSON.stringify(Object.values(characters).map(({ id, name, shown }): Named => ({ id, name, shown }))),
);

/** A link leads only to what its reader may see. */
function sectionOf(handed: Handout[], characters: Named[], read: (handout: Handout) => HandoutReading) {
  const link = linkerAmong([
    ...handed.map(({ id, title, chapter }) => ({ kind: 'handout' as const, id, name: title, chapter })),
    ...characters.map(({ id, name }) => ({ kind: 'character' as const, id, name })),
  ]);
  const handouts: View['handouts'] = {};
  for (const handout of handed) {
    const { view, links: paths } = read(handout);
    const links = link(paths, handout.chapter);
    handouts[handout.id] = links ? { ...view, links } : view;
  }
  return { handouts, order: handed.map(({ id }) => id) };
}

const sectionsOf = memoWith((handouts: Table['handouts'], order: Id[], shown: ShownOrder, names: string) => {
  const characters = JSON.parse(names) as Named[];
  const listed = (ids: Id[]) => ids.flatMap((id) => handouts[id] ?? []);
  return memo((seat: Seat) => {
    if (isGm(seat)) return sectionOf(listed(order), characters, asWritten);
    const handed = listed(shown.seats[seat.id] ?? shown.public).filter((handout) => isHandedTo(handout, seat.id));
    return sectionOf(
      handed,
      characters.filter((character) => character.shown),
      asHandedOut,
    );
  });
});

export const handoutsFor = ({ handouts, handoutOrder, shownOrder, characters }: Table, seat: Seat) =>
  sectionsOf(handouts, handoutOrder, shownOrder, hasLinks(handouts) ? namesOf(characters) : '[]')(seat);
