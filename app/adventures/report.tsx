import { isolated } from '@/ui/names';
import { Fold } from '@/ui/sections';
import type { ImportReport, Remark } from '@plotpoint/protocol';
import { figure, listed } from '@plotpoint/rules';
import { CircleCheck } from 'lucide-react';

const nouns = { scenes: 'scene', handouts: 'handout', characters: 'character', calls: 'call', pictures: 'picture' };

/** With more than this, a list starts folded, and chapters are counted and not named. */
const FEW = 6;

function chaptersText(chapters: string[]) {
  if (chapters.length > FEW) return `They are in ${chapters.length} chapters.`;
  return `Look under ${listed(chapters.map((name) => `“${isolated(name)}”`))}.`;
}

/** Things that share a cause stand together, so that forty PDFs are one line. */
function Remarks({ title, remarks }: { title: string; remarks: Remark[] }) {
  const byCause = new Map<string, string[]>();
  for (const { name, why } of remarks) byCause.set(why, [...(byCause.get(why) ?? []), name]);
  if (remarks.length === 0) return null;
  return (
    <Fold title={title} open={byCause.size <= FEW}>
      <dl className="stack gap-2 text-sm wrap-anywhere">
        {[...byCause].map(([why, names]) => (
          <div key={why}>
            <dt className="font-semibold">{names.map(isolated).join(' · ')}</dt>
            <dd>{why}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}

export function Report({ name, report }: { name: string; report: ImportReport }) {
  const { made, chapters, leftOut, changed, misfits } = report;
  const counts = (Object.keys(nouns) as (keyof typeof nouns)[])
    .filter((kind) => made[kind] > 0)
    .map((kind) => `${figure(made[kind])} ${made[kind] === 1 ? nouns[kind] : kind}`);
  return (
    <div className="card p-3">
      <p className="flex gap-2 wrap-anywhere">
        <CircleCheck className="mt-0.5 text-good" />
        <span>
          <b>
            Added {listed(counts)} from <bdi>{name}</bdi>.
          </b>{' '}
          {chapters.length > 0 && chaptersText(chapters)}
        </span>
      </p>
      <Remarks title="Did not fit this game" remarks={misfits} />
      <Remarks title="Left out" remarks={leftOut} />
      <Remarks title="Changed on the way" remarks={changed} />
    </div>
  );
}
