import { later } from '@/browser/later';
import { Items } from '@/items/items';
import { SavedNote, SavedPart } from '@/notes/notes';
import { Portrait } from '@/pictures/portrait';
import { ActButton } from '@/table/actions';
import { useCharacter, useRuleset, useView } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { Warning } from '@/ui/messages';
import { OpenButton } from '@/ui/open-button';
import { Badge, Empty, Fold, Section } from '@/ui/sections';
import { controls, type Id, type View } from '@plotpoint/protocol';
import { statLabel } from '@plotpoint/rules';
import { Ellipsis } from 'lucide-react';
import { Health, Plight } from './health';
import { Joined } from './joined';
import { LookButton } from './look-button';
import { Purse } from './purse';
import { SavedRolls } from './saved-rolls';
import { BestStats, Stats } from './stats';
import { Tracks } from './tracks';

const CharacterMenu = later(() => import('./character-menu'));

function isOwnIn({ you, characters }: View, id: Id) {
  const character = characters[id];
  return character !== undefined && controls(you, character);
}

/** Each part takes only what it draws from the view, so a spend redraws the purse and leaves the rest alone. */
export function Sheet({ id }: { id: Id }) {
  const isOwn = useView((view) => isOwnIn(view, id));
  const isTheGms = useView((view) => view.characters[id]?.seat === undefined) && isOwn;
  const { words } = useRuleset();
  return (
    <>
      <Title id={id} isOwn={isOwn} />
      <Plight id={id} />
      <Asked id={id} />
      {isTheGms ? <AtAGlance id={id} /> : <Stats id={id} isOwn={isOwn} />}
      <Section title="Health">
        <Tracks id={id} isOwn={isOwn} />
        <Health id={id} isOwn={isOwn} />
      </Section>
      <SavedRolls id={id} />
      <Items holder={id} title="Items" />
      <Section title="Story">
        <div className="grid gap-3 sm:grid-cols-2">
          <SavedPart character={id} part="gear" label="Gear" readOnly={!isOwn} />
          <SavedPart character={id} part="description" label="Description" readOnly={!isOwn} />
        </div>
        {isOwn && !isTheGms && (
          <SavedNote
            id={id}
            label="Private notes"
            hint={`Only this character’s player and the ${words.referee} can read these.`}
          />
        )}
      </Section>
    </>
  );
}

/** What a GM needs to play one of their own: what they wrote about it, and what it is good at. */
const AtAGlance = ({ id }: { id: Id }) => (
  <div className="stack">
    <SavedNote id={id} label="Private notes" hint="No player can read these." />
    <BestStats id={id} />
    <Fold lazy title="All stats">
      <Stats id={id} isOwn />
    </Fold>
  </div>
);

export function SheetDialog({ id }: { id: Id }) {
  const name = useView((view) => view.characters[id]?.name);
  return (
    <Dialog title="Sheet" width="medium">
      {name === undefined ? <Empty>This character is no longer at the table.</Empty> : <Sheet id={id} />}
    </Dialog>
  );
}

function Title({ id, isOwn }: { id: Id; isOwn: boolean }) {
  const { peoples, readyMade, words } = useRuleset();
  const character = useCharacter(id);
  const player = useView((view) => view.seats[character?.seat ?? '']?.name);
  if (!character) return null;
  const { name, sheet, status, sittingOut } = character;
  const kind = [
    peoples.find(({ id }) => id === sheet.people)?.name,
    readyMade.find(({ id }) => id === character.readyMade)?.concept,
    player,
  ];
  return (
    <>
      <div className="row gap-3">
        {isOwn ? <LookButton character={character} /> : <Portrait of={character} className="size-14" />}
        <div className="grow">
          <h2 dir="auto" className="line-clamp-2 text-left text-2xl">
            {name}
          </h2>
          <p className="hint line-clamp-2">
            <Joined parts={kind} /> {sittingOut && <Badge>sitting out</Badge>}
            {status === 'retired' && <Badge>retired</Badge>}
          </p>
        </div>
        <span className="hidden shrink-0 in-[dialog]:block">
          <Purse character={id} />
        </span>
        {isOwn && <OpenButton icon={Ellipsis} label={`More for ${name}`} dialog={<CharacterMenu id={id} />} />}
      </div>
      {status === 'waiting' && <Warning>This character waits for the {words.referee}’s approval.</Warning>}
    </>
  );
}

function Asked({ id }: { id: Id }) {
  const ruleset = useRuleset();
  const requests = useView((view) => view.requests);
  return requests.map(
    (request) =>
      (request.kind === 'advance' || request.kind === 'check') &&
      request.character === id && (
        <div key={request.id} className="row rounded-lg bg-glow py-1 pr-1 pl-3 text-sm">
          <p className="grow">
            Asked the {ruleset.words.referee} to {request.kind === 'check' ? 'call' : 'raise'}{' '}
            <bdi>{statLabel(ruleset, request.stat)}</bdi>.
          </p>
          <ActButton look="quiet" order={{ type: 'withdrawRequest', request: request.id }}>
            Withdraw
          </ActButton>
        </div>
      ),
  );
}
