import { ask } from '@/browser/api';
import { saveFile } from '@/browser/save-file';
import { WaitingNotice } from '@/table/actions';
import { useAccepted, useIsPending, useLink, useSend, useTable } from '@/table/table';
import { Button } from '@/ui/button';
import { Clash } from '@/ui/clash';
import { Dialog, DialogFooter } from '@/ui/dialog';
import { Select } from '@/ui/fields';
import { FileButton } from '@/ui/file-button';
import { plainWords } from '@/ui/form';
import { Warning } from '@/ui/messages';
import { useOverlays } from '@/ui/overlays';
import { Fold } from '@/ui/sections';
import { isRefused, limits, rulesetWarnings, type Refusal, type Ruleset } from '@plotpoint/rules';
import { ruleAt, ruleChangesBetween, withReadyMadesFollowing } from '@plotpoint/rules/changes';
import { presets } from '@plotpoint/rules/presets';
import { parse, readRulesetFile, rulesetFile, rulesetSchema } from '@plotpoint/rules/schemas';
import { Download, Undo2 } from 'lucide-react';
import { useRef } from 'react';
import { ChecksForm } from './checks-form';
import { RuleFault, showFault } from './form-parts';
import { MovesForm, TracksForm } from './moves-form';
import { placeText, valueText } from './places';
import { NamesForm, PointsForm } from './play-form';
import { useRulesDraft } from './rules-draft';
import { AttributesForm, PeoplesForm, SkillsForm } from './sheet-form';

const INTENTION = 'house rules';
/** More changes than this are another game, as after an import, and go as a file: a command could not hold them. */
const MOST_CHANGES = 1_000;
const MOST_BYTES = limits.commandBytes / 2;

const parts = {
  Names: NamesForm,
  Checks: ChecksForm,
  'Points and prices': PointsForm,
  Attributes: AttributesForm,
  Skills: SkillsForm,
  Peoples: PeoplesForm,
  'Tracks and wounds': TracksForm,
  Moves: MovesForm,
};

/** A base below the lowest score is said at whichever of the two was moved. */
function atWhatMoved(fault: Refusal, rules: Ruleset, inForce: Ruleset): Refusal {
  const [part, index = 0, key] = fault.path ?? [];
  if (fault.reason !== 'below-minimum' || part !== 'attributes' || key !== 'minimum') return fault;
  const attribute = rules.attributes[Number(index)];
  const isBaseMoved = inForce.attributes.some(
    ({ id, minimum }) => id === attribute?.id && minimum === attribute.minimum,
  );
  return isBaseMoved ? { ...fault, path: [part, index, 'base'] } : fault;
}

export default function HouseRules() {
  const { pass } = useTable();
  const send = useSend();
  const accepted = useAccepted();
  const { complain, closeAll } = useOverlays();
  const isPending = useIsPending(INTENTION);
  const isOnline = useLink(({ link }) => link === 'online');
  const form = useRef<HTMLDivElement>(null);
  const draft = useRulesDraft();
  const { inForce, rules } = draft;
  const checked = parse(rulesetSchema, rules, 'rules');
  const fault = isRefused(checked) ? atWhatMoved(checked.refusal, rules, inForce) : undefined;
  const faultPlace = placeText(rules, fault?.path ?? []);

  async function load(file: File) {
    const read = readRulesetFile(new Uint8Array(await file.slice(0, limits.fileBytes + 1).arrayBuffer()));
    complain(isRefused(read) ? read.refusal.message : undefined);
    if (!isRefused(read)) draft.replace(read);
  }

  async function putInForce(ruleset: Ruleset) {
    const changes = ruleChangesBetween(inForce, ruleset);
    const isSmall = changes.length <= MOST_CHANGES && new Blob([JSON.stringify(changes)]).size <= MOST_BYTES;
    const done = await (isSmall
      ? send({ type: 'changeRules', changes }, INTENTION)
      : accepted(ask('/ruleset', { pass, body: rulesetFile(ruleset) })));
    if (!done) return;
    closeAll();
    draft.forget();
  }

  function save(ruleset: Ruleset) {
    const file = rulesetFile(withReadyMadesFollowing(inForce, ruleset));
    saveFile(new File([`${JSON.stringify(file, null, 2)}\n`], `${ruleset.name}.ruleset.json`));
  }

  /** A tap that needs valid rules leads to the fault, which may be in a closed fold. */
  const ifValid = (action: (ruleset: Ruleset) => unknown) => () => {
    if (!isRefused(checked)) return action(checked);
    if (!showFault(form.current)) complain(`${faultPlace}: ${plainWords(checked.refusal)}`);
    return undefined;
  };

  const footer = (
    <DialogFooter>
      <Clash edits={draft}>
        {draft.clashes.slice(0, 3).map(({ path, after }) => (
          <span key={path.join()} className="line-clamp-2">
            {placeText(inForce, path)}: theirs is {valueText(ruleAt(inForce, path))}, and yours is {valueText(after)}.
          </span>
        ))}
        {draft.clashes.length > 3 && `There are ${draft.clashes.length - 3} more.`}
      </Clash>
      {draft.orphans[0] && (
        <Warning>
          Someone else has removed {placeText(rules, draft.orphans[0].path.slice(0, -1))}, so your change to it is gone.
        </Warning>
      )}
      {fault && <p className="text-sm font-semibold text-bad">To mend first: {faultPlace}</p>}
      {isPending && !isOnline && <WaitingNotice />}
      <div className="wrap justify-end">
        {draft.restore && (
          <Button look="quiet" icon={Undo2} className="mr-auto" onClick={draft.restore}>
            Bring my changes back
          </Button>
        )}
        {draft.isChanged && <Button onClick={draft.discard}>Discard changes</Button>}
        <Button
          look="primary"
          aria-busy={isPending}
          disabled={!draft.isChanged || draft.clashes.length > 0 || isPending}
          onClick={ifValid(putInForce)}
        >
          Use these rules
        </Button>
      </div>
    </DialogFooter>
  );
  return (
    <Dialog title="House rules" width="medium" footer={footer}>
      <p>
        You are changing <bdi className="font-bold">{rules.name}</bdi>. Every character keeps their scores, history
        stays as it was, and an open check keeps its terms.
      </p>
      <div ref={form} inert={isPending} className="stack gap-2 inert:opacity-60">
        <RuleFault value={fault}>
          {Object.entries(parts).map(([title, Part]) => (
            <div key={title} className="card py-0.5">
              <Fold title={title}>
                <Part rules={rules} change={draft.change} />
              </Fold>
            </div>
          ))}
        </RuleFault>
      </div>
      {rulesetWarnings(rules).map((warning) => (
        <Warning key={warning}>{warning}</Warning>
      ))}
      <div className="wrap">
        <Select
          bare
          label="Start from a preset"
          className="grow"
          options={[
            { value: undefined, name: 'Start from a preset…' },
            ...presets.map((value) => ({ value, name: value.name })),
          ]}
          value={undefined}
          onChange={(preset) => preset && draft.replace(preset)}
        />
        <FileButton accept=".json,application/json" onFile={load}>
          Import
        </FileButton>
        <Button icon={Download} onClick={ifValid(save)}>
          Export
        </Button>
      </div>
    </Dialog>
  );
}
