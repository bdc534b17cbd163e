import { handoutSchema, stored } from '@plotpoint/protocol/schemas';
import { without } from '../kernel/by-id';
import { event, existing } from '../kernel/log';

export const sceneEvents = {
  handoutSaved: event({ handout: handoutSchema }, ({ handouts }, { handout }) => ({
    handouts: { ...handouts, [handout.id]: handout },
  })),

  handoutShown: event({ handout: stored.id, audience: stored.audience }, ({ handouts }, { handout, audience }) => ({
    handouts: { ...handouts, [handout]: { ...existing(handouts[handout], 'handout'), audience } },
  })),

  handoutDeleted: event({ handout: stored.id }, ({ handouts, scenes }, { handout }) => ({
    handouts: without(handouts, handout),
    scenes: scenes.filter((id) => id !== handout),
  })),

  /** A scene for everyone takes the place of all before it. */
  sceneSet: event({ handout: stored.id }, ({ handouts, scenes }, { handout }) => {
    const isForAll = existing(handouts[handout], 'handout').audience === 'all';
    return { scenes: [...(isForAll ? [] : scenes.filter((id) => id !== handout)), handout] };
  }),

  sceneEnded: event({ handout: stored.id.optional() }, ({ scenes }, { handout }) => ({
    scenes: scenes.filter((id) => id !== (handout ?? id)),
  })),
};
