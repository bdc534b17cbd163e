import { WaitingNotice } from '@/table/actions';
import { useLink } from '@/table/table';
import type { CommandType } from '@plotpoint/protocol';

/** Says so while a command of these types waits for a signal. */
export function Unsent({ types }: { types: CommandType[] }) {
  const waits = useLink(({ link, pending }) => link !== 'online' && pending.some(({ type }) => types.includes(type)));
  return waits && <WaitingNotice />;
}
