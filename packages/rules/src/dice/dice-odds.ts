import { chanceOfAny, settledFaces, singleDieOf, worthOf, type Dice, type FaceChance, type Selection } from './dice';

/** Takes steps from the work budget, and says whether there were enough. A step is about one multiplication. */
export type Afford = (steps: number) => boolean;

/** The chances of `lowest` and of each whole number after it. */
interface Odds {
  lowest: number;
  chances: Float64Array;
}

/** Explosions are followed until all the longer runs together are less likely than this. */
const NEGLIGIBLE = 1e-13;

/** What a new array or a logarithm costs, in steps. */
const OVERHEAD = 200;

/** The chance of each total of a group, or undefined when the budget runs out. */
export function oddsOfDice(dice: Dice, afford: Afford): Odds | undefined {
  const faces = dice.explode?.compounds ? compoundFaces(dice, afford) : settledFaces(dice);
  if (!faces || !afford((faces.exploding.length + faces.quiet.length) * OVERHEAD)) return undefined;
  if (dice.select) return oddsOfSelection(dice, faces, dice.select, afford);
  const die = oddsOfDie(dice, faces, afford);
  let odds = die;
  for (let count = 1; die && odds && count < dice.count; count++) odds = added(die, odds, afford);
  return odds;
}

type Faces = ReturnType<typeof settledFaces>;

/** A compounding die is one that never explodes, and has a face for each total of its throws. */
function compoundFaces(dice: Dice, afford: Afford): Faces | undefined {
  const odds = oddsOfDice(singleDieOf(dice), afford);
  const faces = odds && Array.from(odds.chances, (chance, index) => ({ face: odds.lowest + index, chance }));
  return faces && { exploding: [], quiet: faces.filter(({ chance }) => chance > 0) };
}

const blank = (lowest: number, highest: number): Odds => ({ lowest, chances: new Float64Array(highest - lowest + 1) });

const highestOf = ({ lowest, chances }: Odds) => lowest + chances.length - 1;

/** Adds `from`, moved up by `shift` and scaled by `weight`, to `into`. */
function pour(into: Odds, from: Odds, shift: number, weight: number): void {
  const { chances } = into;
  const source = from.chances;
  const offset = from.lowest + shift - into.lowest;
  for (let index = 0; index < source.length; index++) {
    chances[index + offset] = (chances[index + offset] ?? 0) + (source[index] ?? 0) * weight;
  }
}

function added(a: Odds, b: Odds, afford: Afford): Odds | undefined {
  if (!afford((a.chances.length + 1) * b.chances.length + OVERHEAD)) return undefined;
  const sum = blank(a.lowest + b.lowest, highestOf(a) + highestOf(b));
  a.chances.forEach((chance, index) => pour(sum, b, a.lowest + index, chance));
  return sum;
}

function mixed(parts: Odds[]): Odds {
  const mix = blank(Math.min(...parts.map(({ lowest }) => lowest)), Math.max(...parts.map(highestOf)));
  for (const part of parts) pour(mix, part, 0, 1);
  return mix;
}

const oddsOfFaces = (dice: Dice, faces: FaceChance[]): Odds =>
  mixed(faces.map(({ face, chance }) => ({ lowest: worthOf(dice, face), chances: Float64Array.of(chance) })));

/** One die with all that it explodes into: a quiet face, after no explosion, or one, or two, and so on. */
function oddsOfDie(dice: Dice, { exploding, quiet }: Faces, afford: Afford): Odds | undefined {
  let run: Odds | undefined = oddsOfFaces(dice, quiet);
  if (exploding.length === 0) return run;
  const explosion = oddsOfFaces(dice, exploding);
  const again = chanceOfAny(exploding);
  const runs = [run];
  for (let longer = again; longer > NEGLIGIBLE; longer *= again) {
    run = added(explosion, run, afford);
    if (!run) return undefined;
    runs.push(run);
  }
  return mixed(runs);
}

/** Every extra die joins the pool, so each number of explosions is worked out apart, weighted by its chance. */
function oddsOfSelection(dice: Dice, { exploding, quiet }: Faces, select: Selection, afford: Afford): Odds | undefined {
  const keepsHighest = (select.action === 'keep') === (select.end === 'highest');
  const faces = [...inTurn(quiet, keepsHighest, false), ...inTurn(exploding, keepsHighest, true)];
  faces.sort((a, b) => (keepsHighest ? b.face - a.face : a.face - b.face));

  const again = chanceOfAny(exploding);
  const parts: Odds[] = [];
  let weight = (1 - again) ** dice.count;
  for (let extra = 0, unseen = 1; unseen > NEGLIGIBLE; extra++) {
    const pool = dice.count + extra;
    const keep = select.action === 'keep' ? Math.min(select.count, pool) : pool - select.count;
    const part = oddsOfKept(dice, faces, { extra, keep, weight }, afford);
    if (!part) return undefined;
    parts.push(part);
    unseen -= weight;
    weight *= (again * pool) / (extra + 1);
  }
  return mixed(parts);
}

interface Turn extends FaceChance {
  explodes: boolean;
}

/** Each face's chance, for a die of its kind that shows none of the faces before it. */
function inTurn(faces: FaceChance[], descending: boolean, explodes: boolean): Turn[] {
  let later = 0;
  return (descending ? faces : faces.toReversed()).map(({ face, chance }) => {
    later += chance;
    return { face, chance: chance / later, explodes };
  });
}

/** The dice of each kind whose face is still open, and the odds of what the others have added up to. */
interface Dealt {
  quiet: number;
  exploding: number;
  odds: Odds;
}

/** Goes through the faces from the end that is kept, dealing each to any number of the dice that are still open. */
function oddsOfKept(
  dice: Dice,
  faces: Turn[],
  { extra, keep, weight }: { extra: number; keep: number; weight: number },
  afford: Afford,
): Odds | undefined {
  const worths = faces.map(({ face }) => worthOf(dice, face));
  const [least, most] = [Math.min(...worths), Math.max(...worths)];
  if (!afford(keep * (most - least) + OVERHEAD)) return undefined;
  const kept = blank(keep * least, keep * most);
  let states: Dealt[] = [{ quiet: dice.count, exploding: extra, odds: { lowest: 0, chances: Float64Array.of(1) } }];

  for (const { face, chance, explodes } of faces) {
    const next = new Map<number, Dealt>();
    for (const state of states) {
      const open = explodes ? state.exploding : state.quiet;
      const dealt = dice.count + extra - state.quiet - state.exploding;
      if (!afford((open + 1) * (2 * state.odds.chances.length + OVERHEAD))) return undefined;
      for (const [showing, share] of binomial(open, chance).entries()) {
        if (share === 0) continue;
        if (dealt + showing >= keep) {
          pour(kept, state.odds, (keep - dealt) * worthOf(dice, face), share * weight);
          continue;
        }
        const quiet = state.quiet - (explodes ? 0 : showing);
        const exploding = state.exploding - (explodes ? showing : 0);
        const key = quiet * (extra + 1) + exploding;
        const size = dealt + showing;
        const after = next.get(key) ?? { quiet, exploding, odds: blank(size * least, size * most) };
        if (!next.has(key) && !afford(after.odds.chances.length + OVERHEAD)) return undefined;
        next.set(key, after);
        pour(after.odds, state.odds, showing * worthOf(dice, face), share);
      }
    }
    states = [...next.values()];
  }
  return kept;
}

/** The chances that 0, 1, ... `tries` tries succeed. Logarithms keep large pools from underflowing. */
function binomial(tries: number, chance: number): number[] {
  const shares: number[] = [];
  for (let hits = 0, logWays = 0; hits <= tries; hits++) {
    if (chance === 1) shares.push(Number(hits === tries));
    else shares.push(Math.exp(logWays + hits * Math.log(chance) + (tries - hits) * Math.log1p(-chance)));
    logWays += Math.log((tries - hits) / (hits + 1));
  }
  return shares;
}
