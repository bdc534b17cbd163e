import { fact, type Character, type Fields, type Id, type Request } from '@plotpoint/protocol';
import {
  grow,
  isRefused,
  pointsText,
  refuse,
  refusedAt,
  sameName,
  scoreText,
  type Growth,
  type Refused,
} from '@plotpoint/rules';
import { valuesBetween } from '../characters/changes';
import { changing, paying, undoable } from '../characters/events';
import { audienceOf, findInPlay } from '../characters/state';
import { freePoints, holdsOf } from '../checks/prompts';
import { forPlayers, stamp, together, type Act, type Decider, type Effects } from '../kernel/act';
import { isGm } from '../kernel/audience';
import { asking } from '../requests/events';

type Quote = Growth & { character: Character; reason: string };

function quote(act: Act, { character: id, stat, category, reason }: Fields<'advance'>): Quote | Refused {
  const { ruleset } = act.table;
  const character = findInPlay(act, id);
  if (isRefused(character)) return character;
  const growth = grow(ruleset, character.sheet, stat, category);
  if (isRefused(growth)) return refusedAt(growth, 'stat');
  const purse = freePoints(character, holdsOf(act.table, act.seat.id));
  if (purse >= growth.price) return { ...growth, character, reason };
  const price = pointsText(ruleset, growth.price);
  return refuse(
    'against-rules',
    `A level costs ${price}, and ${character.name} has ${purse} to spend.`,
    'too-few-points',
  );
}

function buy(act: Act, { character, sheet, label, level, price, reason }: Quote, request?: Id): Effects {
  const head = stamp(act);
  const about = request ?? head.id;
  const { id, name } = character;
  const raise = { label, level: scoreText(act.table.ruleset, level) };
  const audience = audienceOf(character);
  return together(
    { lines: [{ line: { ...head, kind: 'advance', about, name, label, level, price, reason }, for: audience }] },
    { created: about },
    changing(character, { sheet }),
    paying(act, character, { points: -price, kind: 'advance', why: fact('raised', { ...raise, reason }), about }),
    undoable({
      id: about,
      what: fact('advanceOf', { name, ...raise }),
      for: audience,
      purses: [{ character: id, points: 0 - price }],
      edit: { character: id, values: valuesBetween(character, { ...character, sheet }) },
    }),
  );
}

/** A player's request has the id that `undo` takes once it is granted. */
const advance: Decider<'advance'> = (act, fields) => {
  const offer = quote(act, fields);
  if (isRefused(offer)) return offer;
  if (isGm(act.seat)) return buy(act, offer);

  const { character, label, level, price, reason } = offer;
  const isRepeat = act.table.requests.some(
    (other) => other.kind === 'advance' && other.character === character.id && sameName(other.label, label),
  );
  if (isRepeat) return refuse('conflict', `${character.name} has already asked to raise ${label}.`, 'already-asked');
  const head = stamp(act);
  const { stat, category } = fields;
  const growth = { label, level, price, reason };
  const asked = asking(act, {
    id: head.id,
    kind: 'advance',
    seat: act.seat.id,
    character: character.id,
    stat,
    category,
    ...growth,
  });
  if (isRefused(asked)) return asked;
  return together(asked, { lines: [{ line: { ...head, kind: 'request', name: character.name, ...growth } }] });
};

/** The player agreed to one level at one price, and gets that or nothing. */
export function grantAdvance(act: Act, request: Extract<Request, { kind: 'advance' }>): Effects | Refused {
  const offer = quote(act, request);
  if (isRefused(offer)) return offer;
  if (offer.level !== request.level || offer.price !== request.price) {
    return refuse(
      'conflict',
      `${request.label} or its price has changed since. Decline, so that they can ask again.`,
      'changed-meanwhile',
    );
  }
  return buy(act, offer, request.id);
}

export const growthCommands = {
  advance: forPlayers(advance),
};
