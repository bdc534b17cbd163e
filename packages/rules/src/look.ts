import { nameKey } from './text';

export const colours = 'red orange gold olive green teal sky blue violet pink brown black'.split(' ');

/** These say nothing of whoever bears them, so one that is dealt by chance is never a wrong hint. */
const plainEmblems = 'shield key tower bell compass anchor lantern stag fox owl raven leaf rose sun moon wave'.split(
  ' ',
);

export const emblems = [
  ...'sword axe bow dagger hammer helm fist staff hat mask crown book quill lyre potion coins lens cog pistol rocket'.split(
    ' ',
  ),
  ...plainEmblems,
  ...'flame bolt wolf bear horse cat snake spider dragon tentacle goblin skull ghost eye'.split(' '),
];

/** What somebody has chosen. Whatever they have not is dealt by `lookOf`. */
export interface Look {
  colour?: string;
  emblem?: string;
}

const suggestedBy = new Map(
  Object.entries({
    helm: 'guard soldier knight captain',
    dagger: 'bandit thug thief assassin',
    bow: 'archer hunter',
    staff: 'wizard mage sorcerer',
    hat: 'witch',
    crown: 'king queen prince princess',
    eye: 'cultist',
    skull: 'skeleton zombie ghoul',
    goblin: 'orc kobold troll ogre',
    wolf: 'dog hound',
  }).flatMap(([emblem, words]) => words.split(' ').map((word) => [word, emblem] as const)),
);

/** The number that tells `Guard 2` from `Guard 3`. */
export const numberIn = (name: string) => /\s(\d{1,3})$/.exec(name)?.[1];
export const withoutNumber = (name: string) => name.replace(/\s\d+$/, '');

/**
 * A character's colour and emblem. Those that nobody chose follow from the name alone, which whoever sees them knows
 * already, and like foes that differ only by their number share them.
 */
export function lookOf({ name, look = {} }: { name: string; look?: Look }): Required<Look> {
  const stem = nameKey(withoutNumber(name));
  const hash = Array.from(stem).reduce((sum, letter) => (sum * 131 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 0);
  const suggested = stem.split(/\P{L}+/u).map((word) => (emblems.includes(word) ? word : suggestedBy.get(word)));
  return {
    colour: look.colour ?? colours[hash % colours.length] ?? '',
    emblem:
      look.emblem ??
      suggested.findLast(Boolean) ??
      plainEmblems[Math.floor(hash / colours.length) % plainEmblems.length] ??
      '',
  };
}
