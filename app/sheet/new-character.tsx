import { ask } from '@/browser/api';
import { later } from '@/browser/later';
import { TAKING } from '@/builder/build-draft';
import { Portrait } from '@/pictures/portrait';
import { ActForm } from '@/table/actions';
import { SeenBy } from '@/table/seen-by';
import { useAccepted, useIsGm, useRuleset, useTable, useView } from '@/table/table';
import { Dialog, useClose } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { FileButton } from '@/ui/file-button';
import { Submit } from '@/ui/form';
import { isolated } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Badge } from '@/ui/sections';
import type { Id, View } from '@plotpoint/protocol';
import {
  dealReadyMade,
  fullScore,
  pointsText,
  scoreText,
  skillBase,
  usesPoints,
  type Look,
  type ReadyMade,
  type Sheet,
} from '@plotpoint/rules';
import { Hammer } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';

const Builder = later(() => import('@/builder/builder'));

const BEST_SKILLS = 3;

export const NewCharacterDialog = () => (
  <Dialog title="A new character" width="medium">
    <Ways />
  </Dialog>
);

export const NewCharacter = () => (
  <>
    <div>
      <h2 className="text-2xl">Who will you be?</h2>
      <p className="hint">Take someone ready-made and play at once, or build your own.</p>
    </div>
    <Ways />
  </>
);

function Ways() {
  const { readyMade, words } = useRuleset();
  const offered = useView((view) => view.offered);
  const isGm = useIsGm();
  const { pass } = useTable();
  const accepted = useAccepted();
  const close = useClose();
  return (
    <>
      <div className="wrap">
        <OpenButton icon={Hammer} dialog={<Builder />}>
          Build your own
        </OpenButton>
        <FileButton
          accept=".json,application/json"
          onFile={(body) => accepted(ask('/characters', { pass, body })).then((made) => made && close())}
        >
          Import a file
        </FileButton>
      </div>
      <ul className="grid gap-2 sm:grid-cols-2">
        {!isGm &&
          offered.map((each) => (
            <li key={each.id} className="grid">
              <Card {...each} concept={`by your ${words.referee}`} dialog={<TakeOfferedDialog offered={each} />} />
            </li>
          ))}
        {readyMade.map((each) => (
          <li key={each.id} className="grid">
            <Offer readyMade={each} />
          </li>
        ))}
      </ul>
    </>
  );
}

const useTaker = ({ id }: ReadyMade) =>
  useView(({ characters, seats }) => {
    const taken = Object.values(characters).find(
      ({ readyMade, status, shown }) => readyMade === id && shown && status !== 'retired',
    );
    return taken && (seats[taken.seat ?? '']?.name ?? 'the table');
  });

function Offer({ readyMade }: { readyMade: ReadyMade }) {
  const ruleset = useRuleset();
  // From the sheet that would be dealt, since house rules may have changed it.
  const { sheet } = useMemo(() => dealReadyMade(ruleset, readyMade), [ruleset, readyMade]);
  return <Card {...readyMade} sheet={sheet} taker={useTaker(readyMade)} dialog={<TakeDialog offered={readyMade} />} />;
}

interface CardProps {
  name: string;
  concept?: string;
  description?: string;
  portrait?: Id;
  look?: Look;
  sheet: Sheet;
  taker?: string;
  dialog: ReactNode;
}

function Card({ name, concept, description, portrait, look, sheet, taker, dialog }: CardProps) {
  const ruleset = useRuleset();
  const { open } = useOverlays();
  const best = sheet.skills
    .filter((skill) => skill.name !== '' && skill.level > skillBase(ruleset, skill))
    .toSorted((a, b) => b.level - a.level || skillBase(ruleset, a) - skillBase(ruleset, b))
    .slice(0, BEST_SKILLS);
  // One skill says little of someone in a game that is mostly played with attributes.
  const talents = ruleset.attributes
    .map((attribute) => ({ name: attribute.name, level: fullScore(sheet, attribute), base: attribute.base }))
    .filter(({ level, base }) => best.length < 2 && level > base)
    .toSorted((a, b) => b.level - a.level)
    .slice(0, 2);
  return (
    <button type="button" className="card flex gap-3 text-left hover:bg-sunk" onClick={() => open(dialog)}>
      <Portrait of={{ name, portrait, look }} className="size-12" />
      <span className="flex flex-col items-start gap-0.5">
        <span className="font-serif text-lg leading-tight font-semibold">
          <bdi>{name}</bdi>{' '}
          {concept && (
            <span className="font-normal text-soft">
              · <bdi>{concept}</bdi>
            </span>
          )}
        </span>
        {taker && (
          <Badge>
            Taken by <bdi>{taker}</bdi>
          </Badge>
        )}
        <span className="hint line-clamp-4">{description}</span>
        <span className="text-sm font-semibold">
          {[...talents, ...best]
            .map((stat) => `${isolated(stat.name)}\u00a0${scoreText(ruleset, stat.level)}`)
            .join(' · ')}
        </span>
      </span>
    </button>
  );
}

function TakeOfferedDialog({
  offered: { id, name: given, description, points },
}: {
  offered: View['offered'][number];
}) {
  const ruleset = useRuleset();
  const { closeAll } = useOverlays();
  const [name, setName] = useState(given);
  return (
    <Dialog title={given}>
      <ActForm order={{ type: 'takeOffered', character: id, name }} intention={TAKING} onDone={closeAll}>
        <p className="typed">
          {description} {usesPoints(ruleset) && `Starts with ${pointsText(ruleset, points)}.`}
        </p>
        <TextField
          label="Character’s name"
          hint="Keep it, or give your own."
          path="name"
          required
          value={name}
          onChange={setName}
        />
        <Submit>Play this character</Submit>
      </ActForm>
    </Dialog>
  );
}

function TakeDialog({ offered }: { offered: ReadyMade }) {
  const ruleset = useRuleset();
  const readyMade = ruleset.readyMade.find(({ id }) => id === offered.id) ?? offered;
  const { closeAll } = useOverlays();
  const isGm = useIsGm();
  const taker = useTaker(readyMade);
  const [name, setName] = useState(taker ? '' : readyMade.name);
  const { points } = dealReadyMade(ruleset, readyMade);
  return (
    <Dialog title={readyMade.concept || readyMade.name}>
      <ActForm
        order={{ type: 'takeReadyMade', readyMade: readyMade.id, name }}
        intention={isGm ? undefined : TAKING}
        onDone={closeAll}
      >
        <p>
          {readyMade.description} {usesPoints(ruleset) && `Starts with ${pointsText(ruleset, points)}.`}
        </p>
        <TextField
          label="Character’s name"
          hint={
            taker
              ? `${isolated(taker)} has taken ${isolated(readyMade.name)}, so yours needs another name.`
              : 'Keep it, or give your own.'
          }
          path="name"
          required
          value={name}
          onChange={setName}
        />
        {isGm && <SeenBy shown={false} />}
        <Submit>{isGm ? 'Add' : 'Play'} this character</Submit>
      </ActForm>
    </Dialog>
  );
}
