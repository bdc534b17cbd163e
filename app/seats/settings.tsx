import { ask } from '@/browser/api';
import { useDownloads } from '@/browser/downloads';
import { forgetSeat, keptSeats, leaveFor } from '@/browser/seats';
import { DownloadButton } from '@/table/actions';
import { useRuleset, useSend, useTable, useView } from '@/table/table';
import { RenameForm } from '@/table/text-forms';
import { Dialog } from '@/ui/dialog';
import { TextField, Toggle } from '@/ui/fields';
import { Form, Submit } from '@/ui/form';
import { Warning } from '@/ui/messages';
import { OpenButton } from '@/ui/open-button';
import { Section } from '@/ui/sections';
import { isRefused, sameName } from '@plotpoint/rules';
import { useState } from 'react';

export function SettingsDialog() {
  const send = useSend();
  const { dice } = useRuleset();
  const table = useView((view) => view.table);
  return (
    <Dialog title="Table and backup">
      <RenameForm label="Table name" current={table.name} orderFor={(name) => ({ type: 'changeSettings', name })} />
      <Toggle
        label="Approve new characters"
        hint="A player’s character waits for your yes."
        value={table.approval}
        onChange={(approval) => send({ type: 'changeSettings', approval })}
      />
      {dice && (
        <Toggle
          label="Allow real dice"
          hint="Players may type in what they rolled, and it is marked so."
          value={table.realDice}
          onChange={(realDice) => send({ type: 'changeSettings', realDice })}
        />
      )}
      <Section title="Backup">
        <p className="hint">
          One file with the whole table, secrets and pictures included. Restore it from the front page of any Plotpoint.
        </p>
        <DownloadButton path="/backup">Download a backup</DownloadButton>
      </Section>
      <OpenButton look="danger" className="mt-4" dialog={<DeleteDialog name={table.name} />}>
        Delete this table
      </OpenButton>
    </Dialog>
  );
}

function DeleteDialog({ name }: { name: string }) {
  const { pass } = useTable();
  const isDownloading = Object.keys(useDownloads()).length > 0;
  const [typed, setTyped] = useState('');
  async function remove() {
    const answer = await ask('', { pass, method: 'DELETE' });
    if (isRefused(answer)) return answer;
    for (const seat of keptSeats()) if (seat.table === pass.table) forgetSeat(seat);
    return leaveFor('/');
  }
  return (
    <Dialog title="Delete this table?">
      <Form onSubmit={remove}>
        <p>Every sheet, picture and line of its log is deleted for everyone. Only a backup can bring it back.</p>
        <TextField data-first label={`Type “${name}” to confirm`} value={typed} onChange={setTyped} />
        {isDownloading && (
          <Warning>A file is still downloading. The table can be deleted once it has been saved.</Warning>
        )}
        <Submit look="danger" disabled={isDownloading || !sameName(typed, name)}>
          Delete it for good
        </Submit>
      </Form>
    </Dialog>
  );
}
