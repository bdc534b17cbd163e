import type { Order } from '@plotpoint/protocol';

/** What a command was, for someone who gave it a while ago. What they typed is given whole, so that it is not lost. */
export function orderText(order: Order) {
  switch (order.type) {
    case 'say':
      return `your ${order.to ? 'whisper' : 'line'} “${order.text}”`;
    case 'roll':
      return `your roll of ${order.formula}`;
    case 'answerCheck':
      return 'your answer to a call';
    case 'callCheck':
    case 'callContest':
      return order.reason ? `your call “${order.reason}”` : 'your call';
    case 'attack':
    case 'declareAttack':
      return 'your attack';
    case 'awardPoints':
    case 'awardParty':
      return `your award of ${order.points} for “${order.reason}”`;
    case 'createCharacter':
      return `your character ${order.name}`;
    case 'saveHandout':
      return `your text of “${order.title}”`;
    case 'pause':
      return 'your pause';
    default:
      return 'a change of yours';
  }
}
