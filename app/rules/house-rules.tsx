import { saveFile } from '@/browser/save-file';
import { ActButton } from '@/table/actions';
import { useSeatStored } from '@/table/seat-storage';
import { useRuleset } from '@/table/table';
import { Button } from '@/ui/button';
import { Dialog, DialogFooter } from '@/ui/dialog';
import { Select } from '@/ui/fields';
import { FileButton } from '@/ui/file-button';
import { Problem, Warning } from '@/ui/messages';
import { useOverlays } from '@/ui/overlays';
import { Fold } from '@/ui/sections';
import { isRefused, rulesetWarnings, type Ruleset } from '@plotpoint/rules';
import { presets } from '@plotpoint/rules/presets';
import { readRulesetFile, rulesetFile, rulesetFrom } from '@plotpoint/rules/schemas';
import { Download } from 'lucide-react';
import { ChecksForm, NamesForm, PointsForm } from './play-form';
import { AttributesForm, PeoplesForm, SkillsForm } from './sheet-form';

const parts = {
  Names: NamesForm,
  Checks: ChecksForm,
  'Points and prices': PointsForm,
  Attributes: AttributesForm,
  Skills: SkillsForm,
  Peoples: PeoplesForm,
};

export default function HouseRules() {
  const inForce = useRuleset();
  const { complain, closeAll } = useOverlays();
  const [draft, setDraft] = useSeatStored<Ruleset>('sessionStorage', 'rules');
  const rules = draft ?? inForce;
  const checked = rulesetFrom(rules);

  async function load(file: File) {
    const read = readRulesetFile(new Uint8Array(await file.arrayBuffer()));
    complain(isRefused(read) ? read.refusal.message : undefined);
    if (!isRefused(read)) setDraft(read);
  }
  function finish() {
    closeAll();
    setDraft(undefined);
  }
  const save = () =>
    saveFile(new File([`${JSON.stringify(rulesetFile(rules), null, 2)}\n`], `${rules.name}.ruleset.json`));

  const footer = (
    <DialogFooter>
      {isRefused(checked) && <Problem>{checked.refusal.message}</Problem>}
      <div className="row justify-end">
        {draft && <Button onClick={() => setDraft(undefined)}>Discard changes</Button>}
        <ActButton
          look="primary"
          disabled={!draft || isRefused(checked)}
          order={{ type: 'changeRules', ruleset: rules }}
          onDone={finish}
        >
          Use these rules
        </ActButton>
      </div>
    </DialogFooter>
  );
  return (
    <Dialog title="House rules" width="medium" footer={footer}>
      <p>
        You are changing <strong>{rules.name}</strong>. Every character keeps their scores, history stays as it was, and
        an open check keeps its terms.
      </p>
      <div className="stack gap-2">
        {Object.entries(parts).map(([title, Part]) => (
          <div key={title} className="card py-0.5">
            <Fold title={title}>
              <Part rules={rules} change={(changes) => setDraft({ ...rules, ...changes })} />
            </Fold>
          </div>
        ))}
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
          onChange={(preset) => preset && setDraft(preset)}
        />
        <FileButton accept=".json,application/json" onFile={load}>
          Import
        </FileButton>
        <Button icon={Download} disabled={isRefused(checked)} onClick={save}>
          Export
        </Button>
      </div>
    </Dialog>
  );
}
