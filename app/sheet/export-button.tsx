import { askForFile } from '@/browser/api';
import { saveFile } from '@/browser/save-file';
import { useAccepted, useTable } from '@/table/table';
import { Button } from '@/ui/button';
import { useOverlays } from '@/ui/overlays';
import type { Id } from '@plotpoint/protocol';
import { Download } from 'lucide-react';

export function ExportButton({ id }: { id: Id }) {
  const { pass } = useTable();
  const accepted = useAccepted();
  const { complain } = useOverlays();
  async function save() {
    const file = await accepted(askForFile(`/characters/${id}`, { pass }));
    if (!file) return;
    saveFile(file);
    if ('portraitLeftOut' in JSON.parse(await file.text())) {
      complain('The character was saved without its portrait, which is too large for a file of 1 MB.');
    }
  }
  return (
    <Button icon={Download} onClick={save}>
      Export
    </Button>
  );
}
