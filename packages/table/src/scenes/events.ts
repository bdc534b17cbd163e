import type { Handout, Id, Preparation } from '@plotpoint/protocol';
import { handoutSchema, preparationSchema, stored } from '@plotpoint/protocol/schemas';
import type { Table } from '../assembly/table';
import { happens, together } from '../kernel/act';
import { stillSeated } from '../kernel/audience';
import { mapping, without } from '../kernel/by-id';
import { event, existing } from '../kernel/log';
import { preparationOf, withShown } from './state';

const others = (ids: Id[], id: Id) => ids.filter((other) => other !== id);

/** Takes a character or a handout out of every scene that lists it. */
const unlisting = (handouts: Table['handouts'], list: 'cast' | 'handouts', id: Id) =>
  mapping(handouts, (scene) => (scene[list]?.includes(id) ? { ...scene, [list]: others(scene[list], id) } : scene));

const holds = (things: { id: Id }[] | undefined, id: Id) => things?.some((thing) => thing.id === id);

const loosened = <Saved extends { scene?: Id }>(saved: Saved[], scene: Id) =>
  saved.map((each) => (each.scene === scene ? { ...each, scene: undefined } : each));

export const sceneEvents = {
  handoutSaved: event({ handout: handoutSchema }, ({ handouts, handoutOrder, shownOrder, seats }, { handout }) => ({
    handouts: { ...handouts, [handout.id]: handout },
    handoutOrder: handouts[handout.id] ? handoutOrder : [...handoutOrder, handout.id],
    shownOrder: withShown(
      shownOrder,
      handout.id,
      handout.audience === 'all' ? 'all' : stillSeated(seats, handout.audience),
    ),
  })),

  handoutPrepared: event(
    { handout: stored.id, preparation: preparationSchema },
    ({ handouts }, { handout, preparation }) => ({
      handouts: {
        ...handouts,
        [handout]: { ...existing(handouts[handout], 'handout'), ...preparationOf(preparation) },
      },
    }),
  ),

  /** Without `before`, it goes last. */
  handoutMoved: event(
    { handout: stored.id, before: stored.id.optional() },
    ({ handouts, handoutOrder }, { handout, before }) => {
      const rest = others(handoutOrder, existing(handouts[handout], 'handout').id);
      const index = rest.findIndex((id) => id === before);
      return { handoutOrder: rest.toSpliced(index < 0 ? rest.length : index, 0, handout) };
    },
  ),

  handoutShown: event(
    { handout: stored.id, audience: stored.audience },
    ({ handouts, shownOrder }, { handout, audience }) => ({
      handouts: { ...handouts, [handout]: { ...existing(handouts[handout], 'handout'), audience } },
      shownOrder: withShown(shownOrder, handout, audience),
    }),
  ),

  /** The calls that were prepared for it stay, for no scene. */
  handoutDeleted: event({ handout: stored.id }, (table, { handout }) => ({
    handouts: unlisting(without(table.handouts, handout), 'handouts', handout),
    handoutOrder: others(table.handoutOrder, handout),
    shownOrder: {
      public: others(table.shownOrder.public, handout),
      seats: mapping(table.shownOrder.seats, (ids) => others(ids, handout)),
    },
    scenes: others(table.scenes, handout),
    savedCalls: loosened(table.savedCalls, handout),
    savedContests: loosened(table.savedContests, handout),
  })),

  castsLeft: event({ character: stored.id }, ({ handouts }, { character }) => ({
    handouts: unlisting(handouts, 'cast', character),
  })),

  /** Of a saved call or contest, or of a scene's item or clock. One that has been deleted since is passed over. */
  usedChanged: event(
    { prepared: stored.id, used: stored.flag },
    ({ handouts, savedCalls, savedContests }, { prepared, used }) => {
      const marked = <Thing extends { id: Id }>(things: Thing[]) =>
        things.map((thing) => (thing.id === prepared ? { ...thing, used } : thing));
      if (holds(savedCalls, prepared)) return { savedCalls: marked(savedCalls) };
      if (holds(savedContests, prepared)) return { savedContests: marked(savedContests) };
      const scene = Object.values(handouts).find(
        ({ items, clocks }) => holds(items, prepared) === true || holds(clocks, prepared),
      );
      if (!scene) return {};
      const { items, clocks } = scene;
      return {
        handouts: {
          ...handouts,
          [scene.id]: { ...scene, items: items && marked(items), clocks: clocks && marked(clocks) },
        },
      };
    },
  ),

  /** A scene for everyone takes the place of all before it. */
  sceneSet: event({ handout: stored.id }, ({ handouts, scenes }, { handout }) => {
    const isForAll = existing(handouts[handout], 'handout').audience === 'all';
    return { scenes: [...(isForAll ? [] : scenes.filter((id) => id !== handout)), handout] };
  }),

  sceneEnded: event({ handout: stored.id.optional() }, ({ scenes }, { handout }) => ({
    scenes: scenes.filter((id) => id !== (handout ?? id)),
  })),
};

export const preparing = (handout: Handout, changes: Preparation) =>
  happens({ type: 'handoutPrepared', handout: handout.id, preparation: { ...preparationOf(handout), ...changes } });

export const markingUsed = (prepared: Id | undefined) =>
  prepared !== undefined && happens({ type: 'usedChanged', prepared, used: true });

/** What has stopped being a scene has no place to show its calls. */
export const looseningCalls = ({ savedCalls, savedContests }: Table, scene: Id) =>
  together(
    ...savedCalls.map(
      (call) => call.scene === scene && happens({ type: 'callSaved', call: { ...call, scene: undefined } }),
    ),
    ...savedContests.map(
      (contest) =>
        contest.scene === scene && happens({ type: 'contestSaved', contest: { ...contest, scene: undefined } }),
    ),
  );

export const leavingCasts = ({ handouts }: Table, character: Id) =>
  Object.values(handouts).some(({ cast }) => cast?.includes(character)) && happens({ type: 'castsLeft', character });
