import { handoutSchema, idSchema, timeSchema } from '@plotpoint/protocol/schemas';
import { limits } from '@plotpoint/rules';
import { whole } from '@plotpoint/rules/schemas';
import { z } from 'zod';
import { without } from '../by-id';
import { event, existing } from '../log/event';

const pictureSchema = z.object({
  type: z.enum(['image/png', 'image/jpeg', 'image/webp', 'image/gif']),
  bytes: whole(1, limits.pictureBytes),
  /** The seat that uploaded it. */
  by: idSchema,
  at: timeSchema,
});

/** What the log knows of a picture. Its bytes are in the store. */
export type Picture = z.infer<typeof pictureSchema>;

export const sceneEvents = {
  handoutSaved: event({ handout: handoutSchema }, ({ handouts }, { handout }) => ({
    handouts: { ...handouts, [handout.id]: handout },
  })),

  handoutShown: event(
    { handout: idSchema, audience: handoutSchema.shape.audience },
    ({ handouts }, { handout, audience }) => ({
      handouts: { ...handouts, [handout]: { ...existing(handouts[handout], 'handout'), audience } },
    }),
  ),

  handoutDeleted: event({ handout: idSchema }, ({ handouts, scenes }, { handout }) => ({
    handouts: without(handouts, handout),
    scenes: scenes.filter((id) => id !== handout),
  })),

  /** A scene for everyone takes the place of all before it. */
  sceneSet: event({ handout: idSchema }, ({ handouts, scenes }, { handout }) => {
    const isForAll = existing(handouts[handout], 'handout').audience === 'all';
    return { scenes: [...(isForAll ? [] : scenes.filter((id) => id !== handout)), handout] };
  }),

  sceneEnded: event({ handout: idSchema.optional() }, ({ scenes }, { handout }) => ({
    scenes: scenes.filter((id) => id !== (handout ?? id)),
  })),

  pictureAdded: event({ id: idSchema, picture: pictureSchema }, ({ pictures }, { id, picture }) => ({
    pictures: { ...pictures, [id]: picture },
  })),

  pictureDropped: event({ picture: idSchema }, ({ pictures }, { picture }) => ({
    pictures: without(pictures, picture),
  })),
};
