import { isRefused, type FieldPath, type Refusal } from '@plotpoint/rules';
import { createContext, use, useEffect, useRef, useState, type ComponentProps } from 'react';
import { Button, useBusy, type ButtonProps } from './button';
import { Problem } from './messages';
import { useComplain } from './overlays';

const Submitting = createContext(false);

interface Fault {
  message: string;
  /** The `data-field` that says it. Without one, the form says it at its foot. */
  field?: string;
}

const FaultContext = createContext<Fault | undefined>(undefined);

/** What the form around a field has to say about it. */
export function useFaultAt(field: string) {
  const fault = use(FaultContext);
  return fault?.field === field ? fault.message : undefined;
}

/** A refusal of what was typed or tapped, in words that name no command and no path. */
export const plainWords = ({ atField, message }: Refusal) => atField ?? message;

type Control = HTMLInputElement | HTMLTextAreaElement;

function complaintAbout(control: Control) {
  const { validity, required, value, validationMessage } = control;
  const [min, max] = [control.getAttribute('min'), control.getAttribute('max')];
  if (validity.badInput || validity.stepMismatch) return 'This must be a whole number.';
  if (validity.valueMissing || (required && value.trim() === '')) return 'This is needed.';
  if (validity.rangeUnderflow) return `This must be ${min ?? ''} or more.`;
  if (validity.rangeOverflow) return `This must be ${max ?? ''} or less.`;
  return validity.valid ? undefined : validationMessage;
}

/** The field whose `path` goes furthest along the refusal's. */
function fieldAt(form: HTMLFormElement, path: FieldPath = []) {
  const fields = [...form.querySelectorAll<HTMLElement>('[data-path]')];
  for (let length = path.length; length > 0; length--) {
    const found = fields.find(({ dataset }) => dataset.path === path.slice(0, length).join('.'));
    if (found) return found;
  }
  return undefined;
}

function bringIntoSight(field: Element) {
  for (let fold = field.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null) {
    fold.open = true;
  }
  field.querySelector<HTMLElement>('input, textarea, select, button')?.focus({ preventScroll: true });
}

interface Props extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  /** The form is busy while a promise that it returns is pending. If that gives a refusal, the form says it. */
  onSubmit: () => unknown;
  /** Each submit is a thing of its own, which need not wait for the one before. */
  overlaps?: boolean;
}

/** No submit fails without a word: a fault is said beside its field, also inside a closed fold, or else at the foot. */
export function Form({ onSubmit, onInput, overlaps, className = 'stack', ...rest }: Props) {
  const [isBusy, run] = useBusy();
  const [fault, setFault] = useState<Fault>();
  const complain = useComplain();

  function say(message: string, field: HTMLElement | null | undefined) {
    if (field) bringIntoSight(field);
    setFault({ message, field: field?.dataset.field });
  }

  async function submit(form: HTMLFormElement) {
    for (const control of form.querySelectorAll<Control>('input:enabled, textarea:enabled')) {
      const complaint = complaintAbout(control);
      if (complaint === undefined) continue;
      say(complaint, control.closest<HTMLElement>('[data-field]'));
      return;
    }
    setFault(undefined);
    const outcome = await onSubmit();
    if (!isRefused(outcome)) return;
    // The answer may come long after the form was closed, or its pane was left.
    if (form.offsetParent === null) complain(plainWords(outcome.refusal));
    else say(plainWords(outcome.refusal), fieldAt(form, outcome.refusal.path));
  }

  return (
    <Submitting value={isBusy}>
      <FaultContext value={fault}>
        <form
          noValidate
          className={className}
          onInput={(event) => {
            setFault(undefined);
            onInput?.(event);
          }}
          onSubmit={(event) => {
            event.preventDefault();
            const form = event.currentTarget;
            if (overlaps) void submit(form);
            else run(() => submit(form));
          }}
          {...rest}
        />
        {fault && fault.field === undefined && <FaultNote message={fault.message} />}
      </FaultContext>
    </Submitting>
  );
}

/** Scrolls into sight as it appears. */
export function FaultNote({ id, message }: { id?: string; message: string }) {
  const fault = use(FaultContext);
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => {
    note.current?.scrollIntoView({ block: 'nearest' });
  }, [fault]);
  return (
    <div ref={note} id={id} className="scroll-mt-24 scroll-mb-2">
      <Problem>{message}</Problem>
    </div>
  );
}

export const Submit = (props: ButtonProps) => (
  <Button type="submit" look="primary" aria-busy={use(Submitting)} {...props} />
);
