import type { Request, View } from '@plotpoint/protocol';
import { pointsText, scoreText, statLabel, usesPoints } from '@plotpoint/rules';

export function requestText({ ruleset, seats, characters }: View, request: Request, isolate = (name: string) => name) {
  const player = isolate(seats[request.seat]?.name ?? 'A player');
  if (request.kind === 'seat') {
    const gift =
      seats[request.seat]?.role === 'gm'
        ? `Accepting makes them a ${ruleset.words.referee}, who sees every secret and can delete the table.`
        : 'Accepting gives them that seat, with its characters and whispers.';
    return `Someone says that they are ${player}, on a new browser. Check that it is them. ${gift}`;
  }
  const { name: plainName = 'a character', points = 0 } = characters[request.character] ?? {};
  const name = isolate(plainName);
  switch (request.kind) {
    case 'character':
      return `${player} has ${request.imported ? 'imported' : 'made'} ${name}${usesPoints(ruleset) ? `, with ${pointsText(ruleset, points)}` : ''}.`;
    case 'check': {
      const move = ruleset.moves.find(({ id }) => id === request.move);
      return `${name} proposes a check of ${isolate(statLabel(ruleset, request.stat))}${move ? ` for ${isolate(move.name)}` : ''}.`;
    }
    case 'advance':
      return `${name} asks to raise ${isolate(request.label)} to ${scoreText(ruleset, request.level)}${request.price > 0 ? ` for ${pointsText(ruleset, request.price)}` : ''}.`;
  }
}
