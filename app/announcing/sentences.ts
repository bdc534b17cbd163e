import { requestText } from '@/calling/request-text';
import { nameIn, ownActing, turnText } from '@/fight/turn-text';
import { sentenceOf, type Id, type Prompt, type View } from '@plotpoint/protocol';
import { listed, pointsText, statLabel } from '@plotpoint/rules';

const added = <Item extends { id: string }>(before: Item[], after: Item[]) =>
  before === after ? [] : after.filter(({ id }) => !before.some((old) => old.id === id));

const isSameStep = (a: Prompt, b: Prompt) => a.check === b.check && a.character === b.character && a.step === b.step;

/** A roll that falls short has no line in the feed until its player has chosen. */
function offersBetween(before: View, { you, prompts, checks, ruleset }: View) {
  return prompts.flatMap((prompt) => {
    const { name = '', dice } = checks[prompt.check]?.results[prompt.character] ?? {};
    const isNew = you.role === 'player' && !before.prompts.some((old) => isSameStep(old, prompt));
    return isNew && dice && prompt.step === 'pay'
      ? `${name} rolled ${listed(dice.map(String))}. Success would take ${pointsText(ruleset, prompt.cost)}.`
      : [];
  });
}

function aimsBetween(before: View, { fight, ruleset }: View) {
  const old = new Set(before.fight?.declared.map((each) => JSON.stringify(each)));
  return (fight?.declared ?? []).flatMap((each) =>
    fight && !old.has(JSON.stringify(each))
      ? `${nameIn(fight, each.character)} aims at ${nameIn(fight, each.target)} with ${statLabel(ruleset, each.stat)}.`
      : [],
  );
}

/** What happened between two views: each new line of the feed, and what only the eye would otherwise catch. */
export function sentencesBetween(before: View, after: View): { sentence: string; line?: Id }[] {
  const { you, ruleset, fight, clocks } = after;
  const requests = you.role === 'gm' ? added(before.requests, after.requests) : [];
  const hasTurned = fight && (fight.turn !== before.fight?.turn || fight.round !== before.fight.round);
  const lines = added(before.feed, after.feed).map((line) => ({ sentence: sentenceOf(ruleset, line), line: line.id }));
  const others = [
    // Asking to raise a stat has a line of its own.
    ...requests.filter(({ kind }) => kind !== 'advance').map((request) => requestText(after, request)),
    ...offersBetween(before, after),
    ...(hasTurned
      ? [`It is ${ownActing(after).length > 0 ? 'your turn' : turnText(fight)}, in round ${fight.round}.`]
      : []),
    ...aimsBetween(before, after),
    ...clocks
      .filter(({ id, filled }) => filled !== before.clocks.find((old) => old.id === id)?.filled)
      .map(({ name, filled, size }) => `The clock “${name}” is at ${filled} of ${size}.`),
  ];
  return [...lines, ...others.map((sentence) => ({ sentence }))];
}
