import { later } from '@/browser/later';
import { AwardFields, type Award } from '@/sheet/award';
import { ActForm, DownloadButton } from '@/table/actions';
import { useIsGm, useRuleset, useView } from '@/table/table';
import { Dialog } from '@/ui/dialog';
import { Toggle } from '@/ui/fields';
import { Submit } from '@/ui/form';
import { OpenButton } from '@/ui/open-button';
import { useOverlays } from '@/ui/overlays';
import { Empty, Section } from '@/ui/sections';
import { dayText, timeText } from '@/ui/time';
import { isInParty } from '@plotpoint/protocol';
import { usesPoints } from '@plotpoint/rules';
import { Moon } from 'lucide-react';
import { useState } from 'react';

const RecapDialog = later(() => import('./recap'));

const formats = { md: 'Markdown', csv: 'CSV', json: 'JSON' };

export function RecordDialog() {
  const isGm = useIsGm();
  const evenings = useView((view) => view.evenings);
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isPlaying = evenings.length > 0 && evenings.at(-1)?.endedAt === undefined;
  return (
    <Dialog title="Evenings and log">
      {isGm && isPlaying && (
        <OpenButton look="primary" icon={Moon} dialog={<EndEveningDialog />}>
          End the evening
        </OpenButton>
      )}
      <Section title="The whole log">
        <p className="hint">Everything that you may see, from the first line.</p>
        <div className="wrap">
          {Object.entries(formats).map(([format, name]) => (
            <DownloadButton key={format} path={`/log?format=${format}&zone=${encodeURIComponent(zone)}`}>
              {name}
            </DownloadButton>
          ))}
        </div>
      </Section>
      <Section title="Evenings">
        {evenings.length === 0 && <Empty>An evening starts by itself with the first check or word.</Empty>}
        <ol reversed className="card divide-y py-0 pr-1 empty:hidden">
          {evenings.toReversed().map((evening, index) => (
            <li key={evening.id} className="row py-1">
              <p className="grow font-semibold">
                Evening {evenings.length - index}{' '}
                <span className="hint block">
                  {dayText(evening.startedAt)}, {timeText(evening.startedAt)}
                  {evening.endedAt === undefined ? ' until now' : ` to ${timeText(evening.endedAt)}`}
                </span>
              </p>
              <OpenButton
                look="quiet"
                label={`Recap of evening ${evenings.length - index}`}
                dialog={<RecapDialog evening={evening} />}
              >
                Recap
              </OpenButton>
            </li>
          ))}
        </ol>
      </Section>
    </Dialog>
  );
}

function EndEveningDialog() {
  const { closeAll } = useOverlays();
  const hasParty = useView((view) => Object.values(view.characters).some(isInParty));
  const mayAward = usesPoints(useRuleset()) && hasParty;
  const [isAwarding, setAwarding] = useState(true);
  const [award, setAward] = useState<Award>({ points: 2, reason: 'A good evening’s play' });
  return (
    <Dialog title="End the evening">
      <ActForm order={{ type: 'endEvening', award: mayAward && isAwarding ? award : undefined }} onDone={closeAll}>
        <p>Open calls are withdrawn, and everyone gets a recap.</p>
        {mayAward && <Toggle label="Award the party" value={isAwarding} onChange={setAwarding} />}
        {mayAward && isAwarding && <AwardFields within="award." award={award} onChange={setAward} />}
        <Submit disabled={mayAward && isAwarding && award.points === 0}>End it</Submit>
      </ActForm>
    </Dialog>
  );
}
