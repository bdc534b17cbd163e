import { controls, inPlayOf, PARTY, type Id, type Item, type View } from '@plotpoint/protocol';

const NONE: Item[] = [];

export const itemsOf = ({ stash, characters }: View, holder: Id) =>
  holder === PARTY ? stash : (characters[holder]?.items ?? NONE);

export const isSeenByAll = ({ characters }: View, holder: Id) => holder === PARTY || characters[holder]?.shown === true;

export function mayTakeFrom({ you, characters }: View, holder: Id) {
  const character = characters[holder];
  return character ? controls(you, character) : you.role !== 'watcher';
}

/** Those who are likely to be handed something: one's own characters, the players', the stash, and then the scene's. */
export function receiversIn({ you, characters, handouts, scene }: View) {
  const cast = handouts[scene ?? '']?.cast ?? [];
  const inPlay = inPlayOf(characters);
  const played = inPlay
    .filter(({ seat }) => seat !== undefined)
    .toSorted((a, b) => Number(b.seat === you.seat) - Number(a.seat === you.seat));
  const others = inPlay.filter(({ id, seat }) => seat === undefined && (you.role !== 'gm' || cast.includes(id)));
  return [...played, { id: PARTY, name: 'The stash' }, ...others].map(({ id, name }) => ({ value: id, name }));
}
