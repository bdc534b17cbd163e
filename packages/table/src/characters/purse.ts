import { isInParty, type Character, type Fields } from '@plotpoint/protocol';
import { figure, isRefused, limits, pointsText, refuse, refusedAt, type Refused } from '@plotpoint/rules';
import { happens, stamp, together, type Act, type Decider, type Effects } from '../act';
import type { EventFields } from '../log/events';
import { undoable } from '../undo/change';
import { audienceOf, findCharacter } from './access';

type Payment = Pick<EventFields['purseChanged'], 'points' | 'kind' | 'why' | 'about'> & { by?: string };

/** The only way that a purse changes. */
export function paying({ seat }: Act, character: Character, { by = seat.name, ...payment }: Payment): Effects {
  if (payment.points === 0 && payment.kind !== 'start') return {};
  const secret = character.shown ? undefined : true;
  return happens({ type: 'purseChanged', character: character.id, ...payment, by, secret });
}

export const overflowOf = ({ name, points }: Character, added: number) =>
  points + added > limits.purse
    ? refuse(
        'too-large',
        `A purse holds ${figure(limits.purse)} at most, and ${name} has ${figure(points)}.`,
        'purse-full',
      )
    : undefined;

function award(act: Act, characters: Character[], { points, reason }: Fields<'awardParty'>): Effects | Refused {
  const overflow = characters.map((character) => overflowOf(character, points)).find(Boolean);
  if (overflow) return refusedAt(overflow, 'points');
  const head = stamp(act);
  const about = head.id;
  const audience = characters.map(audienceOf).find(Boolean);
  const names = characters.map(({ name }) => name);
  return together(
    { lines: [{ line: { kind: 'award', ...head, about, names, points, reason }, for: audience }], created: about },
    ...characters.map((character) => paying(act, character, { points, kind: 'award', why: reason, about })),
    undoable({
      id: about,
      what: `the award of ${pointsText(act.table.ruleset, points)} to ${names.length > 1 ? 'the party' : names.join('')}`,
      for: audience,
      purses: characters.map(({ id }) => ({ character: id, points })),
    }),
  );
}

export const awardPoints: Decider<'awardPoints'> = (act, fields) => {
  const character = findCharacter(act, fields.character);
  return isRefused(character) ? character : award(act, [character], fields);
};

export const awardParty: Decider<'awardParty'> = (act, fields) => {
  const party = Object.values(act.table.characters).filter(isInParty);
  return party.length > 0
    ? award(act, party, fields)
    : refuse('conflict', 'Nobody is in the party to award.', 'no-party');
};
