import { createContext, use, type ComponentProps } from 'react';
import { Button, useBusy, type ButtonProps } from './button';

const Submitting = createContext(false);

interface Props extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  onSubmit: () => unknown;
}

export function Form({ onSubmit, className = 'stack', ...rest }: Props) {
  const [isBusy, run] = useBusy();
  return (
    <Submitting value={isBusy}>
      <form
        className={className}
        onSubmit={(event) => {
          event.preventDefault();
          run(onSubmit);
        }}
        {...rest}
      />
    </Submitting>
  );
}

export const Submit = (props: ButtonProps) => (
  <Button type="submit" look="primary" aria-busy={use(Submitting)} {...props} />
);
