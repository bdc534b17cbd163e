import { useView } from '@/table/table';
import { CheckCard } from './check-card';

export default function OpenChecks() {
  const checks = useView((view) => view.checks);
  return Object.values(checks).map((check) => check.open && <CheckCard key={check.id} check={check} />);
}
