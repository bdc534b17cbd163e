import { Fragment } from 'react';

/** Several people's words on one line, each in its own direction. */
export const Joined = ({ parts }: { parts: (string | undefined)[] }) =>
  parts.filter(Boolean).map((part, index) => (
    <Fragment key={index}>
      {index > 0 && ' · '}
      <bdi>{part}</bdi>
    </Fragment>
  ));
