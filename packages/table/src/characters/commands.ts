import { fact, isInParty, type Character, type Fields } from '@plotpoint/protocol';
import { isRefused, pointsWord, refuse, refusedAt, type Refused } from '@plotpoint/rules';
import { forPlayers, forTheGm, stamp, together, type Act, type Decider, type Effects } from '../kernel/act';
import { copyCharacter, createCharacter, takeReadyMade } from './create';
import { describeCharacter, editCharacter, nameSkill } from './edit';
import { overflowOf, paying, undoable } from './events';
import { changeHealth, dealWounds, limitWounds } from './health';
import { changeRules } from './house-rules';
import { audienceOf, findCharacter } from './state';
import { markTrack } from './tracks';

function award(act: Act, characters: Character[], { points, reason }: Fields<'awardParty'>): Effects | Refused {
  const overflow = characters.map((character) => overflowOf(character, points)).find(Boolean);
  if (overflow) return refusedAt(overflow, 'points');
  const head = stamp(act);
  const about = head.id;
  const audience = characters.map(audienceOf).find(Boolean);
  const names = characters.map(({ name }) => name);
  const amount = { points, unit: pointsWord(act.table.ruleset, points) };
  return together(
    { lines: [{ line: { kind: 'award', ...head, about, names, points, reason }, for: audience }], created: about },
    ...characters.map((character) => paying(act, character, { points, kind: 'award', why: reason, about })),
    undoable({
      id: about,
      what: names.length > 1 ? fact('awardToParty', amount) : fact('awardTo', { ...amount, name: names.join('') }),
      for: audience,
      purses: characters.map(({ id }) => ({ character: id, points })),
    }),
  );
}

const awardPoints: Decider<'awardPoints'> = (act, fields) => {
  const character = findCharacter(act, fields.character);
  return isRefused(character) ? character : award(act, [character], fields);
};

export const awardParty: Decider<'awardParty'> = (act, fields) => {
  const party = Object.values(act.table.characters).filter(isInParty);
  return party.length > 0
    ? award(act, party, fields)
    : refuse('conflict', 'Nobody is in the party to award.', 'no-party');
};

export const characterCommands = {
  createCharacter: forPlayers(createCharacter),
  takeReadyMade: forPlayers(takeReadyMade),
  copyCharacter: forTheGm(copyCharacter),
  editCharacter: forTheGm(editCharacter),
  describeCharacter: forPlayers(describeCharacter),
  nameSkill: forPlayers(nameSkill),
  changeHealth: forPlayers(changeHealth),
  dealWounds: forTheGm(dealWounds),
  limitWounds: forTheGm(limitWounds),
  markTrack: forPlayers(markTrack),
  awardPoints: forTheGm(awardPoints),
  awardParty: forTheGm(awardParty),
  changeRules: forTheGm(changeRules),
};
