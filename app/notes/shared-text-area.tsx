import { TextArea, type Labelled } from '@/ui/fields';
import { useLayoutEffect, useRef, useState } from 'react';
import { mergeText, movedCaret } from './merge';

interface Props extends Labelled {
  value: string;
  onChange: (text: string) => void;
  onBlur?: () => void;
}

/** A text that others may change while someone types in it. The caret stays by its words. */
export function SharedTextArea({ value, onChange, ...rest }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  /** What the field held after the last key. It lags behind `value` during a composition, which a change would break. */
  const shown = useRef('');
  /** A caret that was left in an empty field has no words to stay by, and keeps to the end until it is used. */
  const isIdle = useRef(false);
  const [isComposing, setComposing] = useState(false);

  useLayoutEffect(() => {
    const area = field.current;
    if (!area || isComposing || area.value === value) return;
    const { value: before, selectionStart, selectionEnd, selectionDirection, scrollTop } = area;
    area.value = value;
    shown.current = area.value;
    // In Safari, setting a selection takes the focus.
    if (document.activeElement === area) {
      isIdle.current = before === '' || (isIdle.current && selectionStart === before.length);
      const moved = (caret: number) => (isIdle.current ? area.value.length : movedCaret(before, area.value, caret));
      area.setSelectionRange(moved(selectionStart), moved(selectionEnd), selectionDirection);
    }
    area.scrollTop = scrollTop;
  });

  function type(typed: string) {
    const { text } = mergeText(shown.current, typed, value);
    shown.current = typed;
    isIdle.current = false;
    onChange(text);
  }
  return (
    <TextArea
      ref={field}
      onChange={type}
      onCompositionStart={() => setComposing(true)}
      onCompositionEnd={() => setComposing(false)}
      {...rest}
    />
  );
}
