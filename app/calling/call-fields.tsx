import { isTextField } from '@/browser/typing';
import { secrecyWords } from '@/checks/words';
import { useAtHand } from '@/party/at-hand';
import { FindCharacter } from '@/party/find-character';
import { Chip, Chips, Choice, toggled } from '@/ui/chips';
import { optionsOf, Select, TextArea, TextField } from '@/ui/fields';
import { NumberChoice } from '@/ui/number-choice';
import { Fold } from '@/ui/sections';
import { goalWords, inPlayOf, isInParty, type Id } from '@plotpoint/protocol';
import { difficultyText, difficultyWord, isDown, limits, middleDifficulty, signed } from '@plotpoint/rules';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { calledBy, difficultyOf, insteadFor, isForGroup, statShown, withStat, type Draft } from './draft';
import { Forecast } from './forecast';
import { CallOptions } from './options';
import { StatPicker } from './stat-picker';
import { useCast } from './use-draft';

interface Props {
  draft: Draft;
  change: (changes: Draft) => void;
  /** The scene whose cast is offered, if that is not the one in hand. */
  scene?: Id;
}

/** For a mouse the chips stand closer, so that a small laptop shows who, the stat and the difficulty at once. */
const CLOSE_SET =
  'stack pointer-fine:gap-2 pointer-fine:[&_.wrap]:gap-1 pointer-fine:[&_button]:min-h-8 pointer-fine:[&_button]:min-w-8 pointer-fine:[&_button]:px-2.5 pointer-fine:[&_input]:min-h-8 pointer-fine:[&_input]:py-0 pointer-fine:[&_input]:text-sm pointer-fine:[&_legend]:mb-0.5';

/** The parts of a call, for now or for later. One that is being prepared has its clue in front. */
export function CallFields({ isPreparing, ...props }: Props & { isPreparing?: boolean }) {
  const { draft, change } = props;
  const cast = useCast();
  const forecast = useRef<HTMLUListElement>(null);
  /** The button stays in sight however long the form is, and nobody should send a call without seeing what it means. */
  function changeDifficulty(changes: Draft) {
    flushSync(() => change(changes));
    if (!isTextField(document.activeElement)) forecast.current?.scrollIntoView({ block: 'nearest' });
  }

  const called = calledBy(cast, draft);
  const { secrecy = 'open', bonus, goal, clue = '', reason = '' } = draft;
  const options = [
    secrecy !== 'open' && secrecyWords[secrecy].name,
    bonus && signed(bonus),
    goal && isForGroup(cast, draft) && goalWords[goal],
    called.length > 1 && called.some((character) => insteadFor(draft, character)) && 'other stats',
    clue && !isPreparing && 'a clue',
  ];
  const clueField = (
    <TextArea
      label="Clue"
      path="clue"
      hint="Only those who succeed receive it."
      value={clue}
      onChange={(clue) => change({ clue })}
    />
  );
  return (
    <>
      <div className={CLOSE_SET}>
        <Who {...props} />
        <MoveSelect {...props} />
        <StatPicker
          called={called}
          isParty={!draft.characters?.length}
          value={statShown(cast, draft)}
          onChange={(stat) => change(withStat(cast, draft, stat))}
        />
        {cast.ruleset.hasDifficulty ? (
          <Difficulty draft={draft} change={changeDifficulty} />
        ) : (
          <Bonus draft={draft} change={changeDifficulty} />
        )}
      </div>
      <Forecast ref={forecast} draft={draft} />
      <div>
        <TextField
          bare
          label="Reason"
          path="reason"
          placeholder="Why? (optional)"
          value={reason}
          onChange={(reason) => change({ reason })}
        />
        {isPreparing && <div className="mt-3">{clueField}</div>}
        <Fold title="Secrecy and more" aside={options.filter(Boolean).join(' · ')}>
          <CallOptions draft={draft} change={change} />
          {!isPreparing && clueField}
        </Fold>
      </div>
    </>
  );
}

/** A larger cast is found by typing, like anyone else. */
const CAST_SHOWN = 8;

function Who({ draft, change, scene }: Props) {
  const cast = useCast();
  const { characters: picked } = draft;
  const inPlay = inPlayOf(cast.characters);
  const players = inPlay.filter(({ seat }) => seat !== undefined);
  const usual = [...players, ...useAtHand(scene).slice(0, CAST_SHOWN)];
  const listed = [...new Set([...usual, ...calledBy(cast, draft)])];
  const toggle = (id: Id) => change({ characters: toggled(picked ?? [], id) });
  return (
    <Chips label="Who" path="characters">
      <Chip on={!picked} onClick={() => change({ characters: undefined })}>
        The party
      </Chip>
      {listed.map((character) => (
        <Chip
          key={character.id}
          on={picked?.includes(character.id) ?? false}
          className={isInParty(character) ? '' : 'border-dashed'}
          onClick={() => toggle(character.id)}
        >
          {character.name}
          {isDown(cast.ruleset, character) && ' (down)'}
        </Chip>
      ))}
      {usual.length < inPlay.length && (
        <FindCharacter inline label="Someone else" exclude={listed.map(({ id }) => id)} onPick={toggle} />
      )}
    </Chips>
  );
}

function MoveSelect({ draft, change }: Props) {
  const { moves } = useCast().ruleset;
  if (moves.length === 0) return null;
  return (
    <Select
      bare
      label="Move"
      path="move"
      options={[{ value: undefined, name: 'No move: a plain check' }, ...optionsOf(moves)]}
      value={draft.move}
      onChange={(move) => change({ move, stat: moves.find(({ id }) => id === move)?.stat ?? draft.stat })}
    />
  );
}

const USUAL_BONUSES = [-3, -2, -1, 0, 1, 2, 3];

/** In a game with no difficulties, this is how a GM makes a check easier or harder. */
function Bonus({ draft: { bonus = 0 }, change }: Props) {
  const options = [...new Set([...USUAL_BONUSES, bonus])].map((value) => ({
    value,
    name: value ? signed(value) : 'Even',
  }));
  return (
    <Choice
      label="Harder or easier"
      options={options}
      value={bonus}
      onChange={(value) => change({ bonus: value || undefined })}
    />
  );
}

const NUMBERS_SHOWN = 9;

function Difficulty({ draft, change }: Props) {
  const cast = useCast();
  const { dice, difficultyWords, fixedWords, lowestDifficulty } = cast.ruleset;
  const difficulty = difficultyOf(cast, draft);
  const { wordForEach, word = wordForEach } = draft;
  const lowest = Math.max(lowestDifficulty, middleDifficulty(cast.ruleset) - 3);
  if (fixedWords && difficultyWords.length > 0) {
    const numbers = new Set([
      ...difficultyWords.map(({ need }) => need),
      ...(difficulty === undefined ? [] : [difficulty]),
    ]);
    const word = difficulty === undefined ? undefined : difficultyWord(cast.ruleset, difficulty, 0);
    return (
      <Choice
        label={word === undefined ? 'Difficulty' : `Difficulty: ${word}`}
        path="difficulty"
        options={[...numbers].map((value) => ({ value, name: difficultyText(dice, value) }))}
        value={difficulty}
        onChange={(number) => change({ difficulty: number, word: undefined, wordForEach: undefined })}
      />
    );
  }
  return (
    <NumberChoice
      label="Difficulty"
      path="difficulty"
      otherLabel="Any difficulty"
      usual={Array.from({ length: NUMBERS_SHOWN }, (_, index) => lowest + index)}
      min={lowestDifficulty}
      max={limits.score}
      value={wordForEach === undefined ? difficulty : undefined}
      onChange={(number) => change({ difficulty: number, word: undefined, wordForEach: undefined })}
    >
      {difficultyWords.map(({ name }) => (
        <Chip key={name} on={name === word} onClick={() => change({ word: name, wordForEach: wordForEach && name })}>
          {name}
        </Chip>
      ))}
      {word !== undefined && (wordForEach !== undefined || isForGroup(cast, draft)) && (
        <Chip
          on={wordForEach !== undefined}
          className="border-dashed"
          onClick={() => change({ word, wordForEach: wordForEach === undefined ? word : undefined })}
        >
          For each
        </Chip>
      )}
    </NumberChoice>
  );
}
