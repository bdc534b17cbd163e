import { useSeatStored } from '@/table/seat-storage';
import { useRuleset, useView } from '@/table/table';
import { useGoTo } from '@/ui/panes';
import { isBegun, withOnTop, type Cast, type Draft } from './draft';

export const COMPOSER_ID = 'composer';

export const useCast = (): Cast => ({ ruleset: useRuleset(), characters: useView((view) => view.characters) });

/** The call in the composer, and those that were set aside for it. Each comes back when the one above it is done. */
export function useDrafts() {
  const [draft = {}, setDraft] = useSeatStored<Draft>('sessionStorage', 'call');
  const [aside = [], setBelow] = useSeatStored<Draft[]>('sessionStorage', 'calls-aside');

  /** It reads the drafts as they are when it runs, which may be long after they were drawn. */
  const rearrange = (arrange: (drafts: Draft[]) => Draft[]) =>
    setBelow((below = []) => {
      let rest = below;
      setDraft((top = {}) => {
        const [first, ...others] = arrange([top, ...below]).filter(isBegun);
        rest = others;
        return first;
      });
      return rest;
    });

  return {
    draft,
    aside,
    change: (changes: Draft) => setDraft({ ...draft, ...changes }),
    takeUp: (next: Draft) => rearrange((drafts) => withOnTop(drafts, next)),
    setAside: (next: Draft) => rearrange((drafts) => drafts.toSpliced(1, 0, next)),
    finish: () => rearrange((drafts) => drafts.slice(1)),
  };
}

/** Puts a draft into the composer, and takes the GM there. */
export function useCompose() {
  const { takeUp } = useDrafts();
  const goTo = useGoTo();
  return (draft: Draft) => {
    takeUp(draft);
    goTo(COMPOSER_ID, 'Call');
  };
}
