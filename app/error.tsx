'use client';

import { Button } from '@/ui/button';
import { Cover } from '@/ui/cover';

export default function Failure() {
  return (
    <Cover title="This page has stumbled">
      <p>The table is safe on the server. Reloading brings it back.</p>
      <Button look="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </Cover>
  );
}
