import { Unsent } from '@/checks/unsent';
import { useSceneInHand } from '@/table/scene-in-hand';
import { useOrder, useTable, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Choice } from '@/ui/chips';
import { Dialog, useClose } from '@/ui/dialog';
import { TextField } from '@/ui/fields';
import { Form, plainWords, Submit } from '@/ui/form';
import { useOverlays } from '@/ui/overlays';
import { search } from '@/ui/search';
import { unfetchedIn, type Secrecy } from '@plotpoint/protocol';
import { isRefused, refuse } from '@plotpoint/rules';
import { CornerDownLeft } from 'lucide-react';
import { useEffect, useMemo, useRef, useState } from 'react';
import { withArrowKeys } from './arrow-keys';
import { Examples } from './examples';
import { findablesIn, ofPlace, type Place } from './findables';
import { awardOffer, callOffer, contestOffer, extrasOffer, type Offer } from './offers';
import { Results, useOpenFound } from './results';
import { readLine, type Kind } from './typed-line';

const FIRST_SHOWN = 12;
const kindNames: Record<Kind, string> = { search: 'A search', call: 'A call', award: 'An award', extras: 'Extras' };

/** What the GM has said about a line. It holds for that line, and for no other. */
interface Typed {
  line: string;
  kind?: Kind;
  secrecy?: Secrecy;
  shown?: number;
}

/** Long texts are not in the view until they are asked for, and a search needs them all. */
function useFindables(places: Place[]) {
  const view = useView((view) => view);
  const [scene] = useSceneInHand();
  const { link } = useTable();
  useEffect(() => {
    link.fetchTexts?.();
  }, [link, view.handouts]);
  return useMemo(() => [...places.map(ofPlace), ...findablesIn(view, scene)], [places, view, scene]);
}

interface Props {
  places: Place[];
  /** Brings the scene's preparation to the front. A dialog stands outside the panes, and cannot do that itself. */
  goToScene: () => void;
}

/** Takes a call, an award or extras as one typed line, and finds anything else by its name or its text. */
export function Palette({ places, goToScene }: Props) {
  const view = useView((view) => view);
  const give = useOrder();
  const close = useClose();
  const { complain } = useOverlays();
  const openFound = useOpenFound(goToScene);
  const [scene] = useSceneInHand();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<Typed>({ line: '' });
  const { line, secrecy, shown = FIRST_SHOWN } = typed;

  const isEmpty = line.trim() === '';
  const matches = search(useFindables(places), line);
  const read = readLine(view, line, matches[0]?.match);
  const kind = isEmpty ? 'search' : (typed.kind ?? read.kind);
  const results = kind === 'search' ? matches : matches.filter(({ match }) => match !== 'text');

  function offerOf(): Offer {
    if (kind === 'call' && read.contest) return contestOffer(view, read.contest);
    if (kind === 'call' && 'mistake' in read.call && matches.length === 0)
      return { status: `Nothing was found, and it is not a call yet. ${read.call.mistake}` };
    if (kind === 'call') return callOffer(view, read.call, secrecy, (secrecy) => setTyped({ ...typed, secrecy }));
    if (kind === 'award' && read.award) return awardOffer(view, read.award);
    if (kind === 'extras' && read.extras) return extrasOffer(view, read.extras, scene?.id);
    if (kind === 'search') return {};
    return { refused: refuse('invalid', 'Say first which you meant.', 'unanswered-question', ['kind']) };
  }
  const { preview, status, refused, ready } = offerOf();

  async function submit() {
    if (kind === 'search' && results[0]) openFound(results[0].item);
    if (!ready) return refused;
    const acks = await Promise.all(ready.orders.map((order) => give(order, ready.intention)));
    const failed = acks.find((ack) => !ack.ok);
    if (acks.every(isRefused)) return failed;
    // It closes on a partial award too, which would be repeated if it were sent again, but never on a newer line.
    if (field.current?.value === line) close();
    if (failed) complain(`Not everyone was awarded. ${plainWords(failed.refusal)}`);
    return undefined;
  }

  return (
    <Dialog title="Call or find" width="medium">
      {/* Its height is fixed, so that the field stays where it is while the list below it grows and shrinks. */}
      <div ref={withArrowKeys} className="stack h-[75dvh] *:shrink-0 sm:h-[min(75dvh,34rem)]">
        <Form overlaps onSubmit={submit}>
          <TextField
            ref={field}
            data-first
            data-stop
            bare
            label="Call or find"
            path="reason"
            placeholder="A call, an award, or anything to find"
            autoCapitalize="off"
            enterKeyHint="go"
            value={line}
            onChange={(line) => setTyped({ line })}
          />
          {read.choices && (
            <Choice
              label={kind ? 'Take it as' : 'Which do you mean?'}
              bare={read.kind !== undefined}
              path="kind"
              options={read.choices.map((value) => ({ value, name: kindNames[value] }))}
              value={kind}
              onChange={(kind) => {
                setTyped({ line, kind });
                field.current?.focus();
              }}
            />
          )}
          <p role="status" className="font-semibold empty:absolute">
            {status}
          </p>
          {preview}
          {ready && <Submit icon={CornerDownLeft}>{ready.words}</Submit>}
        </Form>
        <Unsent types={['callCheck', 'callContest', 'awardPoints', 'awardParty', 'createCharacter', 'showHandout']} />
        <p role="status" className="sr-only">
          {kind === 'search' && results[0] && `${results.length} found. Enter opens ${results[0].item.name}.`}
        </p>
        {!isEmpty && unfetchedIn(view).length > 0 && (
          <p role="status" className="hint">
            Long texts are still on their way, so there may be more to find.
          </p>
        )}
        <Results results={results.slice(0, shown)} query={line} isFirstLit={kind === 'search'} onOpen={openFound} />
        {results.length > shown && (
          <Button data-stop look="quiet" onClick={() => setTyped({ ...typed, shown: 2 * shown })}>
            {results.length - shown} more
          </Button>
        )}
        {isEmpty && (
          <>
            <Examples />
            <div className="grid sm:grid-cols-2">
              {places.map((place) => (
                <Button
                  key={place.name}
                  data-stop
                  look="quiet"
                  icon={place.icon}
                  className="justify-start"
                  onClick={() => openFound(ofPlace(place))}
                >
                  {place.name}
                </Button>
              ))}
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
