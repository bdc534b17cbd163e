import { Unsent } from '@/checks/unsent';
import { FeedLine } from '@/feed/feed-line';
import { ActButton } from '@/table/actions';
import { useSeatStored } from '@/table/seat-storage';
import { useOrder, useRuleset, useView } from '@/table/table';
import { useVoice } from '@/table/voice';
import { Audience } from '@/ui/audience';
import { Button } from '@/ui/button';
import { Chip, Chips } from '@/ui/chips';
import { Dialog } from '@/ui/dialog';
import { TextField, Toggle } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { Fold } from '@/ui/sections';
import { rollerOf, type Character, type Id } from '@plotpoint/protocol';
import { isRefused } from '@plotpoint/rules';
import { parseFormula, statsFor, withDie, withOffset, type FormulaRefused } from '@plotpoint/rules/dice';
import { Bookmark, Dices, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Odds } from './odds';

const DICE = ['4', '6', '8', '10', '12', '20', '%', 'F'];
const EXAMPLES = {
  '2d6+1 vs 8': 'against a target',
  '1d20<=12': 'at or under a target',
  '2d6+@Agility': 'a stat from your sheet, by its name or code',
  '4d6kh3': 'keep the highest three; also kl, dh and dl',
  '{1d8!,1d6!}kh1': 'keep the higher of two rolls',
  '3d6!': 'a top face explodes; with !! it adds to the same die',
  '2d6ro1': 'reroll a 1 once; rr rerolls until it is gone',
  '6d10cs>=8': 'count the successes',
  '4dF': 'Fate dice',
  d66: 'a die for the tens and one for the units',
};

export default function DiceTray() {
  const ruleset = useRuleset();
  const { dice, words } = ruleset;
  const give = useOrder();
  const { as, speaker, to, hearers } = useVoice();
  const [typed = dice ? `${dice.count}d${dice.sides}` : '', setTyped] = useSeatStored<string>(
    'sessionStorage',
    'formula',
  );
  const [secret = false, setSecret] = useSeatStored<boolean>('localStorage', 'secret-rolls');
  const [rolled, setRolled] = useState<Id>();
  const line = useView((view) => view.feed.find(({ id }) => id === rolled));
  const roller = useView(({ characters, you }) => rollerOf(characters, you.seat, as));
  const stats = useMemo(() => roller && statsFor(ruleset, roller), [ruleset, roller]);
  const formula = useMemo(() => (typed.trim() === '' ? undefined : parseFormula(typed, stats)), [typed, stats]);

  const isWhispered = to.length > 0 && !secret;
  const audience = secret
    ? `Only the ${words.referee} sees it, besides you`
    : isWhispered
      ? `Whispered to ${hearers}, as in the chat`
      : 'Everyone sees it';

  async function roll() {
    const ack = await give({ type: 'roll', formula: typed, secret, as, to: isWhispered ? to : undefined });
    if (ack.ok) setRolled(ack.created);
    return ack;
  }

  return (
    <Dialog title="Dice">
      <Form onSubmit={roll}>
        <div data-repeats>
          <Chips bare label="Add to the formula">
            {DICE.map((sides) => (
              <Chip key={sides} onClick={() => setTyped(withDie(typed, sides, stats))}>
                d{sides}
              </Chip>
            ))}
            <Chip onClick={() => setTyped(withOffset(typed, 1, stats))}>+1</Chip>
            <Chip onClick={() => setTyped(withOffset(typed, -1, stats))}>−1</Chip>
            <Chip className="border-dashed" onClick={() => setTyped('')}>
              Clear
            </Chip>
          </Chips>
        </div>
        <TextField
          label="Formula"
          path="formula"
          dir="ltr"
          placeholder="2d6+1 vs 8"
          autoCapitalize="off"
          spellCheck={false}
          aria-invalid={isRefused(formula)}
          value={typed}
          onChange={setTyped}
        />
        <div className="min-h-36">
          {!formula ? (
            <p className="hint">Tap some dice, or type a formula, to see its odds.</p>
          ) : isRefused(formula) ? (
            <Mistake typed={typed} mistake={formula} onPick={setTyped} />
          ) : (
            <Odds formula={formula} />
          )}
        </div>
        <Toggle label={`For the ${words.referee} only`} value={secret} onChange={setSecret} />
        <Audience secret={secret || isWhispered}>
          {speaker && (
            <>
              As <bdi>{speaker}</bdi> ·{' '}
            </>
          )}
          {audience}
        </Audience>
        <Submit icon={Dices} disabled={!formula || isRefused(formula)}>
          Roll
        </Submit>
      </Form>
      <Unsent types={['roll']} />
      {line && (
        <ol aria-label="Your roll" className="card py-1 text-lg">
          <FeedLine key={line.id} line={line} />
        </ol>
      )}
      {roller && (
        <Saving roller={roller} typed={formula && !isRefused(formula) ? typed.trim() : undefined} onPick={setTyped} />
      )}
      <Fold title="What a formula can do">
        <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-sm">
          {Object.entries(EXAMPLES).map(([example, meaning]) => (
            <div key={example} className="contents">
              <dt className="font-mono font-semibold">{example}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </Fold>
    </Dialog>
  );
}

function Saving({ roller, typed, onPick }: { roller: Character; typed?: string; onPick: (formula: string) => void }) {
  const { id, name, formulas = [] } = roller;
  const save = { type: 'saveFormula', character: id } as const;
  return (
    <div className="stack gap-1">
      <ul aria-label="Saved rolls" className="card divide-y p-1 empty:hidden">
        {formulas.map((formula) => (
          <li key={formula} className="row gap-0">
            <button
              type="button"
              className="target grow rounded-lg px-2 text-left hover:bg-sunk"
              onClick={() => onPick(formula)}
            >
              {formula}
            </button>
            <ActButton look="quiet" icon={X} label={`Remove ${formula}`} order={{ ...save, formula, remove: true }} />
          </li>
        ))}
      </ul>
      <ActButton
        look="quiet"
        icon={Bookmark}
        className="self-start text-sm"
        disabled={typed === undefined || formulas.includes(typed)}
        order={{ ...save, formula: typed ?? '' }}
      >
        Save it on <bdi>{name}</bdi>’s sheet
      </ActButton>
    </div>
  );
}

function Mistake({
  typed,
  mistake,
  onPick,
}: {
  typed: string;
  mistake: FormulaRefused;
  onPick: (formula: string) => void;
}) {
  const { at, length, refusal, suggestions } = mistake;
  return (
    <div className="stack gap-2">
      <p className="font-mono whitespace-pre-wrap">
        {typed.slice(0, at)}
        <mark className="rounded border-b-2 border-bad bg-glow text-ink">{typed.slice(at, at + length) || ' '}</mark>
        {typed.slice(at + length)}
      </p>
      <p role="status" className="text-sm font-semibold text-bad">
        {refusal.message}
      </p>
      <div className="wrap">
        {suggestions.map((suggestion) => (
          <Button key={suggestion} onClick={() => onPick(suggestion)}>
            {suggestion}
          </Button>
        ))}
      </div>
    </div>
  );
}
