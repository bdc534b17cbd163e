import { later } from '@/browser/later';
import { PictureButton } from '@/pictures/picture-button';
import { ActButton, ActForm } from '@/table/actions';
import { useCharacter, useIsGm, useRuleset, useSend, useView } from '@/table/table';
import { RenameForm } from '@/table/text-forms';
import { Audience } from '@/ui/audience';
import { ConfirmButton } from '@/ui/confirm';
import { Dialog } from '@/ui/dialog';
import { useEdits } from '@/ui/edits';
import { optionsOf, Select, Toggle } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { isolated } from '@/ui/names';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Section } from '@/ui/sections';
import type { Character, Id } from '@plotpoint/protocol';
import { Award, Copy, ImageOff, Pencil, Printer, ReceiptText } from 'lucide-react';
import { AwardDialog } from './award';
import { ExportButton } from './export-button';
import { LedgerDialog } from './ledger';
import { PrintDialog } from './print';
import { Visibility } from './visibility';

const EditScores = later(() => import('@/builder/edit-scores'));

const PORTRAIT_PX = 400;

export default function CharacterMenu({ id }: { id: Id }) {
  const character = useCharacter(id);
  const isGm = useIsGm();
  const send = useSend();
  if (!character) return null;
  const describe = { type: 'describeCharacter', character: id } as const;
  return (
    <Dialog title={character.name}>
      <div className="grid grid-cols-2 gap-2">
        <OpenButton icon={ReceiptText} dialog={<LedgerDialog id={id} />}>
          Ledger
        </OpenButton>
        <OpenButton icon={Printer} dialog={<PrintDialog id={id} />}>
          Print
        </OpenButton>
        <ExportButton id={id} />
        <PictureButton longestSide={PORTRAIT_PX} onPicture={(portrait) => send({ ...describe, portrait })}>
          Portrait
        </PictureButton>
        {character.portrait && (
          <ActButton icon={ImageOff} className="col-span-2" order={{ ...describe, portrait: null }}>
            Remove the portrait
          </ActButton>
        )}
      </div>
      <RenameForm label="Name" current={character.name} orderFor={(name) => ({ ...describe, name })} />
      {character.seat && (
        <Toggle
          label="Sit out"
          hint="Left out of calls and awards to the whole party."
          value={character.sittingOut}
          onChange={(sittingOut) => send({ type: 'sitOut', character: id, sittingOut })}
        />
      )}
      {isGm && <GmTools character={character} />}
    </Dialog>
  );
}

/** Choosing sends nothing, since an arrow key or a scroll wheel chooses too. */
function PlayedBy({ character: { id, seat, shown } }: { character: Character }) {
  const { words } = useRuleset();
  const players = Object.values(useView((view) => view.seats)).filter(
    (other) => other.role === 'player' || other.id === seat,
  );
  const { values, changes, change, forget } = useEdits({ seat: seat ?? null });
  const taker = players.find((player) => player.id === values.seat);
  return (
    <ActForm order={{ type: 'handCharacter', character: id, seat: values.seat }} onDone={forget}>
      <Select
        label="Played by"
        path="seat"
        options={[{ value: null, name: `The ${words.referee}` }, ...optionsOf(players)]}
        value={values.seat}
        onChange={(seat) => change({ seat })}
      />
      {changes.seat !== undefined && (
        <>
          {taker && (
            <Audience secret={false}>
              {isolated(taker.name)} gets its notes{!shown && ', and everyone sees its sheet'}
            </Audience>
          )}
          <Submit>Hand it over</Submit>
        </>
      )}
    </ActForm>
  );
}

function GmTools({ character }: { character: Character }) {
  const { id, name, seat, shown, alias, status } = character;
  const { words } = useRuleset();
  const send = useSend();
  const { closeAll } = useOverlays();
  const isRetired = status === 'retired';
  return (
    <Section title={`For the ${words.referee}`}>
      <div className="grid grid-cols-2 gap-2">
        <OpenButton icon={Pencil} dialog={<EditScores id={id} />}>
          Edit scores
        </OpenButton>
        <OpenButton icon={Award} dialog={<AwardDialog character={id} />}>
          Award
        </OpenButton>
        {[1, 3].map((copies) => (
          <ActButton
            key={copies}
            icon={Copy}
            order={{ type: 'copyCharacter', character: id, copies }}
            onDone={closeAll}
          >
            {copies === 1 ? 'Copy' : `${copies} copies`}
          </ActButton>
        ))}
      </div>
      {status === 'ready' && <PlayedBy character={character} />}
      {!seat && <Visibility character={character} />}
      {!seat && status === 'ready' && (
        <Toggle
          label="Offer it as a ready-made"
          hint="Players see its name, description and scores on the pick screen, and one of them can take it. Its notes stay yours."
          value={character.offered ?? false}
          onChange={(offered) => send({ type: 'offerCharacter', character: id, offered })}
        />
      )}
      {!shown && !character.known && (
        <RenameForm
          label="What players call it while it is hidden"
          current={alias ?? ''}
          orderFor={(alias) => ({ type: 'describeCharacter', character: id, alias })}
        />
      )}
      <div className="wrap pt-2">
        <ActButton order={{ type: 'retireCharacter', character: id, retired: !isRetired }} onDone={closeAll}>
          {isRetired ? 'Return to play' : 'Retire'}
        </ActButton>
        {isRetired && (
          <ConfirmButton
            look="danger"
            question={`Delete ${isolated(name)}?`}
            consequence="The sheet and its notes are gone for good. What the character did stays in the log."
            yes="Delete"
            onConfirm={() => send({ type: 'deleteCharacter', character: id }).then((ack) => ack && closeAll())}
          >
            Delete
          </ConfirmButton>
        )}
      </div>
    </Section>
  );
}
