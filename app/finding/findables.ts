import { savedTitle, type Saved } from '@/calling/saved-rows';
import type { Searchable } from '@/ui/search';
import {
  GM_NOTE,
  SHARED_NOTE,
  type Character,
  type HandoutView,
  type Id,
  type Item,
  type View,
} from '@plotpoint/protocol';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

/** A part of the table that opens as a dialog. */
export interface Place {
  name: string;
  icon: LucideIcon;
  dialog: ReactNode;
  gmOnly?: boolean;
}

type Thing =
  | { kind: 'scene' | 'handout'; handout: HandoutView }
  | { kind: 'character'; character: Character }
  | { kind: 'call'; saved: Saved }
  | { kind: 'loot' }
  | { kind: 'item'; holder: Id; item: Item }
  | { kind: 'note' }
  | { kind: 'place'; place: Place };

/** `about` says what it is and where it belongs. */
export type Findable = Searchable & Thing & { id: string; about: (string | false | undefined)[] };

/** A long text that has yet to be fetched is not searched. */
const fetched = (text: HandoutView['gmText']) => (typeof text === 'string' ? text : undefined);

function ofHandout(handout: HandoutView): Findable {
  const { id, kind, title, chapter, putAway, text, gmText, picture } = handout;
  return {
    ...{ id, kind, handout, name: title, source: handout },
    texts: [fetched(text), fetched(gmText), chapter, picture?.alt],
    about: [kind === 'scene' ? 'Scene' : 'Handout', chapter, putAway && 'put away'],
  };
}

function ofCharacter({ seats, notes, ruleset }: View, character: Character): Findable {
  const { id, name, alias, seat = '', status, description, gear } = character;
  const concept = ruleset.readyMade.find(({ id }) => id === character.readyMade)?.concept;
  return {
    ...{ id, kind: 'character', character, name, source: character },
    texts: [alias, seats[seat]?.name, concept, description, notes[id]?.text, gear],
    about: ['Character', seats[seat]?.name, status === 'retired' && 'retired'],
  };
}

const ofSaved = (view: View, saved: Saved): Findable => ({
  ...{ id: saved.id, kind: 'call', saved, source: saved },
  name: [savedTitle(view, saved), saved.reason].filter(Boolean).join(': '),
  texts: ['clue' in saved ? saved.clue : undefined],
  about: ['Prepared', view.handouts[saved.scene ?? '']?.title],
});

const ofItem = (holder: Id, where: string, item: Item): Findable => ({
  ...{ id: `${holder} ${item.id}`, kind: 'item', holder, item, name: item.name, texts: [item.note] },
  about: [item.quantity > 1 ? `${item.quantity} items` : 'Item', where],
});

const lootIn = ({ items = [], title }: HandoutView) =>
  items
    .filter(({ used }) => !used)
    .map((loot): Findable => ({
      id: loot.id,
      kind: 'loot',
      name: loot.name,
      texts: [loot.note],
      about: ['Loot', title],
    }));

const noteNames = { [GM_NOTE]: 'Your own notes', [SHARED_NOTE]: 'Shared notes' };

export const ofPlace = (place: Place): Findable => ({
  id: place.name,
  kind: 'place',
  place,
  name: place.name,
  about: [],
});

/** All that the GM can find. Among equal matches the party and what belongs to the scene come first, and what is done with last. */
export function findablesIn(view: View, scene?: HandoutView): Findable[] {
  const handouts = view.handoutOrder.flatMap((id) => view.handouts[id] ?? []);
  const characters = Object.values(view.characters);
  const own = new Set([scene?.cast, scene?.handouts, scene?.items?.map(({ id }) => id)].flat());

  function distanceOf(found: Findable) {
    if (found.kind === 'character' && found.character.status === 'retired') return 2;
    if (found.kind === 'character' && found.character.seat !== undefined) return 0;
    if (found.kind === 'call' && scene && found.saved.scene === scene.id) return 0;
    if ('handout' in found && found.handout.putAway) return 2;
    return own.has(found.id) ? 0 : 1;
  }

  return [
    ...handouts.map(ofHandout),
    ...characters.map((character) => ofCharacter(view, character)),
    ...[...view.savedCalls, ...view.savedContests].map((saved) => ofSaved(view, saved)),
    ...view.stash.map((item) => ofItem('party', 'The stash', item)),
    ...characters.flatMap(({ id, name, items }) => items.map((item) => ofItem(id, name, item))),
    ...handouts.flatMap(lootIn),
    ...Object.entries(noteNames).map(([id, name]): Findable => ({
      id,
      kind: 'note',
      name,
      texts: [view.notes[id]?.text],
      source: view.notes[id],
      about: [],
    })),
  ].sort((a, b) => distanceOf(a) - distanceOf(b));
}
