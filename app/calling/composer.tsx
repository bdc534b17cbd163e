import { isTextField } from '@/browser/typing';
import { secrecyWords } from '@/checks/words';
import { ActButton } from '@/table/actions';
import { useSend, useView } from '@/table/table';
import { Button } from '@/ui/button';
import { Chip, Chips, toggled } from '@/ui/chips';
import { TextField } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { NumberChoice } from '@/ui/number-choice';
import { OpenButton } from '@/ui/open-button';
import { Fold } from '@/ui/sections';
import { goalWords, inPlayOf, isInParty } from '@plotpoint/protocol';
import { limits, signed } from '@plotpoint/rules';
import { Bookmark, Megaphone, Swords } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { ContestDialog } from './contest';
import { calledBy, callOf, difficultyOf, type Draft } from './draft';
import { Forecast } from './forecast';
import { CallOptions } from './options';
import { StatPicker } from './stat-picker';
import { COMPOSER_ID, useCast, useDraft } from './use-draft';

interface PartProps {
  draft: Draft;
  change: (changes: Draft) => void;
}

export function Composer() {
  const cast = useCast();
  const send = useSend();
  const [stored, setDraft] = useDraft();
  // What the draft began from may have been answered in the meantime. It is then simply a new call.
  const replaces = useView((view) => (view.checks[stored.replaces ?? '']?.open ? stored.replaces : undefined));
  const proposal = useView((view) => view.requests.find(({ id }) => id === stored.proposal)?.id);
  const draft = { ...stored, replaces, proposal };
  const change = (changes: Draft) => setDraft({ ...stored, ...changes });
  const clear = () => setDraft(undefined);
  const forecast = useRef<HTMLUListElement>(null);
  /** The button stays in sight however long the form is, and nobody should send a call without seeing what it means. */
  function changeDifficulty(changes: Draft) {
    flushSync(() => change(changes));
    if (!isTextField(document.activeElement)) forecast.current?.scrollIntoView({ block: 'nearest' });
  }

  const isBegun = Object.keys(stored).length > 0;
  const call = callOf(cast, draft);
  const called = calledBy(cast, draft);
  const { secrecy = 'open', bonus, goal, clue } = draft;
  const options = [
    secrecy !== 'open' && secrecyWords[secrecy].name,
    bonus && signed(bonus),
    goal && goalWords[goal],
    clue && 'a clue',
  ];

  return (
    <Form
      id={COMPOSER_ID}
      tabIndex={-1}
      aria-label="Call a check"
      className="card stack outline-none **:scroll-mb-20"
      onSubmit={() => 'lacks' in call || send({ type: 'callCheck', ...call }).then((ack) => ack && clear())}
    >
      <div className="row">
        <h2 className="grow text-xl">
          {replaces ? 'Change the call' : proposal ? 'Complete the proposal' : 'Call a check'}
        </h2>
        <OpenButton look="quiet" icon={Swords} className="text-sm" dialog={<ContestDialog />}>
          Contest
        </OpenButton>
      </div>
      <Who draft={draft} change={change} />
      <StatPicker
        ruleset={cast.ruleset}
        characters={Object.values(cast.characters).filter(
          (character) => isInParty(character) || called.includes(character),
        )}
        called={called}
        isParty={!draft.characters}
        value={draft.stat}
        onChange={(stat) => change({ stat })}
      />
      <Difficulty draft={draft} change={changeDifficulty} />
      <Forecast ref={forecast} draft={draft} />
      <div>
        <TextField
          bare
          label="Reason"
          placeholder="Why? (optional)"
          value={draft.reason ?? ''}
          onChange={(reason) => change({ reason })}
        />
        <Fold title="Secrecy and more" aside={options.filter(Boolean).join(' · ')}>
          <CallOptions draft={draft} change={change} />
        </Fold>
      </div>
      <div className={`wrap -m-3 rounded-b-xl bg-card p-3 ${isBegun ? 'sticky bottom-0 border-t short:static' : ''}`}>
        <Submit icon={Megaphone} disabled={'lacks' in call} className="grow">
          {'lacks' in call ? call.lacks : `Call it${secrecy === 'open' ? '' : `, ${secrecy}`}`}
        </Submit>
        {!('lacks' in call) && (
          <ActButton
            icon={Bookmark}
            label="Save for later"
            order={{ ...call, type: 'saveCall', characters: draft.characters }}
            onDone={clear}
          />
        )}
        {isBegun && (
          <Button look="quiet" onClick={clear}>
            Clear
          </Button>
        )}
      </div>
    </Form>
  );
}

function Who({ draft: { characters: picked }, change }: PartProps) {
  const inPlay = inPlayOf(useCast().characters);
  function toggle(id: string) {
    const characters = toggled(picked ?? [], id);
    change({ characters: characters.length > 0 ? characters : undefined });
  }
  return (
    <Chips label="Who">
      <Chip on={!picked} onClick={() => change({ characters: undefined })}>
        The party
      </Chip>
      {inPlay
        .toSorted((a, b) => Number(isInParty(b)) - Number(isInParty(a)))
        .map((character) => (
          <Chip
            key={character.id}
            on={picked?.includes(character.id) ?? false}
            className={isInParty(character) ? '' : 'border-dashed'}
            onClick={() => toggle(character.id)}
          >
            {character.name}
          </Chip>
        ))}
    </Chips>
  );
}

const NUMBERS_SHOWN = 9;

function Difficulty({ draft, change }: PartProps) {
  const cast = useCast();
  const { dice, difficultyWords, defaultDifficulty } = cast.ruleset;
  const difficulty = difficultyOf(cast, draft);
  const middle = defaultDifficulty ?? (dice ? Math.round((dice.count * (dice.sides + 1)) / 2) : 0);
  const lowest = Math.max(1, middle - 3);
  return (
    <NumberChoice
      label="Difficulty"
      otherLabel="Any difficulty"
      usual={Array.from({ length: NUMBERS_SHOWN }, (_, index) => lowest + index)}
      max={limits.score}
      value={difficulty}
      onChange={(number) => change({ difficulty: number, word: undefined })}
    >
      {difficultyWords.map(({ name }) => (
        <Chip key={name} on={name === draft.word} onClick={() => change({ word: name })}>
          {name}
        </Chip>
      ))}
    </NumberChoice>
  );
}
