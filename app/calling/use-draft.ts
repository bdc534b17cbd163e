import { useGoTo } from '@/screens/panes';
import { useSeatStored } from '@/table/seat-storage';
import { useRuleset, useView } from '@/table/table';
import type { Cast, Draft } from './draft';

export const COMPOSER_ID = 'composer';

export const useCast = (): Cast => ({ ruleset: useRuleset(), characters: useView((view) => view.characters) });

export function useDraft() {
  const [draft = {}, setDraft] = useSeatStored<Draft>('sessionStorage', 'call');
  return [draft, setDraft] as const;
}

/** Puts a draft into the composer, and takes the GM there. */
export function useCompose() {
  const [, setDraft] = useDraft();
  const goTo = useGoTo();
  return (draft: Draft) => {
    setDraft(draft);
    goTo(COMPOSER_ID, 'Call');
  };
}
