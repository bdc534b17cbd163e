import { CallAudience, ContestAudience } from '@/calling/call-audience';
import { characterOn, contestOf, contestProspects, contestTitle } from '@/calling/contest-draft';
import { calledBy, callOf, type Draft } from '@/calling/draft';
import { Forecast } from '@/calling/forecast';
import { secrecies } from '@/calling/options';
import type { TypedCall } from '@/calling/typed-call';
import type { TypedContest } from '@/calling/typed-contest';
import { CallTitle } from '@/checks/titles';
import { ExtrasPreview, intentionOf, orderFor } from '@/party/extra';
import type { readExtras } from '@/party/extras-line';
import { SeenBy } from '@/table/seen-by';
import { Choice } from '@/ui/chips';
import { Names, withNames } from '@/ui/names';
import type { Id, Order, Secrecy, View } from '@plotpoint/protocol';
import { pointsText, quoted, refuse, signed, type Refused } from '@plotpoint/rules';
import type { ReactNode } from 'react';
import { flawOf, ordersOf, type TypedAward } from './typed-award';

/** What a typed line would do. */
export interface Offer {
  preview?: ReactNode;
  /** Why it cannot be sent yet. */
  status?: string;
  /** What Enter is answered with while a question is open. */
  refused?: Refused;
  ready?: { orders: Order[]; intention?: string; words: ReactNode };
}

const Reason = ({ text }: { text?: string }) =>
  text && (
    <>
      {' · '}
      <bdi className="font-normal wrap-anywhere">“{text}”</bdi>
    </>
  );

/** A word that turns out to have meant the secrecy is not the reason as well. */
const withSecrecy = (draft: Draft, secrecy: Secrecy, word: string | undefined): Draft => ({
  ...draft,
  secrecy,
  reason: secrecy !== 'open' && draft.reason === word ? undefined : draft.reason,
});

export function callOffer(
  view: View,
  read: TypedCall,
  chosen: Secrecy | undefined,
  choose: (secrecy: Secrecy | undefined) => void,
): Offer {
  if ('mistake' in read) return { status: read.mistake };
  const { doubt } = read;
  const draft = chosen ? withSecrecy(read.draft, chosen, doubt) : read.draft;
  const call = callOf(view, draft);
  const isInDoubt = doubt !== undefined && !chosen;
  const preview = (
    <>
      <Forecast draft={draft} />
      {doubt !== undefined && !('lacks' in call) && (
        <Choice label="Who sees it" path="secrecy" options={secrecies} value={chosen} onChange={choose} />
      )}
      {!isInDoubt && <CallAudience secrecy={draft.secrecy} called={calledBy(view, draft)} />}
    </>
  );
  if ('lacks' in call) return { preview, status: call.lacks };
  if (isInDoubt) {
    const refused = refuse('invalid', 'Say who sees it first.', 'unanswered-question', ['secrecy']);
    return { preview, status: `Did you mean a secret call by ${quoted(doubt)}?`, refused };
  }
  const words = (
    <>
      Call: <CallTitle call={call} />
      <Reason text={call.reason} />
    </>
  );
  return { preview, ready: { orders: [{ type: 'callCheck', ...call }], words } };
}

export function contestOffer(view: View, read: TypedContest): Offer {
  if ('mistake' in read) return { status: read.mistake };
  const { draft } = read;
  const contest = contestOf(view, draft);
  if ('lacks' in contest) return { status: contest.lacks };
  const [prospect] = contestProspects(view, draft);
  const bonuses = draft.sides.map(({ bonus = 0 }) => bonus);
  const preview = (
    <>
      {prospect && (
        <p>
          <bdi className="font-semibold">{prospect.character.name}</bdi>: {prospect.text}
          {bonuses.some(Boolean) && `, with ${bonuses.map(signed).join(' against ')}`}
        </p>
      )}
      <ContestAudience sides={draft.sides.flatMap((side) => characterOn(view, side) ?? [])} />
    </>
  );
  const words = (
    <>
      {withNames((isolate) => contestTitle(view, draft, isolate))}
      <Reason text={contest.reason} />
    </>
  );
  return { preview, ready: { orders: [{ type: 'callContest', ...contest }], words } };
}

export function awardOffer(view: View, award: TypedAward): Offer {
  const awarded = calledBy(view, { characters: award.characters });
  const status = awarded.length === 0 ? 'Nobody is in the party yet.' : flawOf(award);
  if (status !== undefined) return { status };
  const words = (
    <>
      Award {award.characters ? <Names names={awarded.map(({ name }) => name)} /> : 'the party'}{' '}
      {pointsText(view.ruleset, award.points)}
      {awarded.length > 1 && ' each'}
      <Reason text={award.reason} />
    </>
  );
  return { preview: <SeenBy shown={awarded.some(({ shown }) => shown)} />, ready: { orders: ordersOf(award), words } };
}

export function extrasOffer(view: View, read: ReturnType<typeof readExtras>, scene: Id | undefined): Offer {
  if ('mistake' in read) return { status: read.mistake };
  const { extras } = read;
  return {
    preview: <ExtrasPreview extras={extras} scene={scene} />,
    ready: {
      orders: [orderFor(view.ruleset, extras, scene)],
      intention: intentionOf(extras),
      words: `Add to ${scene === undefined ? 'your characters' : 'the cast'}`,
    },
  };
}
