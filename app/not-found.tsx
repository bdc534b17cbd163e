import { DeadEnd } from '@/ui/cover';

export default function NotFound() {
  return (
    <DeadEnd title="There is no page here">
      The link may have been cut short. To join a game, ask whoever runs it for the join link.
    </DeadEnd>
  );
}
