import { useCharacter, useIsGm, useRuleset, useSend, useView } from '@/table/table';
import { AddForm } from '@/table/text-forms';
import { Chip } from '@/ui/chips';
import { Dialog } from '@/ui/dialog';
import { useOverlays } from '@/ui/overlays';
import { Badge } from '@/ui/sections';
import { Stepper } from '@/ui/stepper';
import { controls, type Character, type Id } from '@plotpoint/protocol';
import {
  blowsOf,
  currentScore,
  fullScore,
  healthOf,
  isDown,
  isGravelyHurt,
  limits,
  vitalAttribute,
  woundsTrackOf,
  type Ruleset,
} from '@plotpoint/rules';
import type { ReactNode } from 'react';
import { gaugeOf, healthIcons, HealthMark, hurtsOf, steppedLimit, trackText } from './health-mark';
import { Tracks } from './tracks';

/** What wounds now come off, as in `Constitution 2 of 3`, or else the limit if there is one. */
export function standingText(ruleset: Ruleset, character: Character) {
  const vital = vitalAttribute(ruleset);
  const { most } = blowsOf(ruleset, character);
  const track = woundsTrackOf(ruleset);
  if (track && character.wounds === 0) return trackText(character, track);
  if (vital) return `${vital.name} ${currentScore(ruleset, character, vital)} of ${fullScore(character.sheet, vital)}`;
  const parts = [...(track ? hurtsOf(ruleset, character) : []), ...(most === undefined ? [] : [`Down at ${most}`])];
  return parts.join(' · ');
}

/** What must not be missed: that someone is down, or gravely wounded. */
export function Plight({ id }: { id: Id }) {
  const ruleset = useRuleset();
  const character = useCharacter(id);
  if (!character || !(isDown(ruleset, character) || isGravelyHurt(ruleset, character))) return null;
  const health = healthOf(ruleset, character);
  const Icon = healthIcons[health];
  return (
    <p className="flex gap-2 rounded-lg border border-bad bg-card px-3 py-2 text-sm">
      <Icon className="mt-0.5 text-bad" />
      <span>
        <strong className="text-bad">{health === 'down' ? 'Down.' : 'Gravely wounded.'}</strong>{' '}
        {health === 'down' ? (
          `Turns in a fight are skipped, and the ${ruleset.words.referee} says what else it means.`
        ) : (
          <bdi>{standingText(ruleset, character)}.</bdi>
        )}
      </span>
    </p>
  );
}

/** How a character stands, at a glance. A tap opens its wounds and conditions. */
export function HealthButton({ id, label, dialog }: { id: Id; label: string; dialog?: ReactNode }) {
  const ruleset = useRuleset();
  const character = useCharacter(id);
  const { open } = useOverlays();
  if (!character) return null;
  const health = healthOf(ruleset, character);
  const Icon = healthIcons[health];
  const { short, long } = gaugeOf(ruleset, character);
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      aria-label={`${label}: ${long}`}
      data-testid="health"
      className={`target inline-flex shrink-0 items-center justify-center gap-1 rounded-lg px-1.5 font-serif font-semibold hover:bg-sunk ${health === 'unhurt' ? '' : 'text-bad'}`}
      onClick={() => open(dialog ?? <HealthDialog id={id} />)}
    >
      <Icon className={health === 'unhurt' ? 'text-good' : ''} /> {short}
    </button>
  );
}

export function HealthDialog({ id, children }: { id: Id; children?: ReactNode }) {
  const character = useCharacter(id);
  const isOwn = useView(({ you }) => character !== undefined && controls(you, character));
  return (
    <Dialog title={character?.name ?? 'Health'}>
      <Tracks id={id} isOwn={isOwn} />
      <Health id={id} isOwn={isOwn} />
      {children}
    </Dialog>
  );
}

export function Health({ id, isOwn }: { id: Id; isOwn: boolean }) {
  const ruleset = useRuleset();
  const send = useSend();
  const isGm = useIsGm();
  const character = useCharacter(id);
  if (!character) return null;

  const { conditions } = character;
  const wounds = blowsOf(ruleset, character).taken;
  const counted = woundsTrackOf(ruleset) ? 'Blows' : 'Wounds';
  const change = { type: 'changeHealth', character: id } as const;
  return (
    <div className="card stack gap-2">
      <div className="row">
        <p className="grow font-semibold">
          {counted} {isDown(ruleset, character) && <HealthMark health="down" />}{' '}
          <bdi className="hint block text-left">{standingText(ruleset, character)}</bdi>
        </p>
        {isOwn ? (
          <Stepper
            label={counted.toLowerCase()}
            canLower={wounds > 0}
            canRaise
            onStep={(by) => void send({ ...change, wounds: by })}
          >
            {wounds}
          </Stepper>
        ) : (
          <span className="font-serif text-xl font-semibold">{wounds}</span>
        )}
      </div>
      {isGm && character.status === 'ready' && <WoundLimit character={character} />}
      <div className="wrap empty:hidden">
        {conditions.map((name) =>
          isOwn ? (
            <Chip key={name} aria-label={`Remove ${name}`} onClick={() => void send({ ...change, remove: [name] })}>
              <bdi>{name}</bdi> ×
            </Chip>
          ) : (
            <Badge key={name}>{name}</Badge>
          ),
        )}
      </div>
      {isOwn && (
        <AddForm
          label="Condition"
          thing="condition"
          path="add"
          placeholder="A condition, such as Dazed"
          orderFor={(name) => ({ ...change, add: [name] })}
        />
      )}
    </div>
  );
}

function WoundLimit({ character: { id, wounds, woundLimit = 0 } }: { character: Character }) {
  const send = useSend();
  return (
    <div className="row">
      <p className="grow font-semibold">
        Limit <span className="hint block">{woundLimit > 0 ? 'Down at this many wounds' : 'As the rules have it'}</span>
      </p>
      <Stepper
        label="the limit"
        canLower={woundLimit > 0}
        canRaise={woundLimit < limits.score}
        onStep={(by) =>
          void send({ type: 'limitWounds', characters: [id], limit: steppedLimit(woundLimit, wounds, by) })
        }
      >
        {woundLimit || '–'}
      </Stepper>
    </div>
  );
}
