import type { Route } from '../route';
import { adventureRoutes } from './adventures';
import { fileRoutes } from './files';
import { historyRoutes } from './history';
import { keptSeatRoutes } from './kept-seats';
import { pairingRoutes } from './pairing';
import { seatRoutes } from './seats';
import { serverRoutes } from './server';
import { tableRoutes } from './tables';

export const routes: Route[] = [
  ...serverRoutes,
  ...tableRoutes,
  ...seatRoutes,
  ...keptSeatRoutes,
  ...pairingRoutes,
  ...fileRoutes,
  ...historyRoutes,
  ...adventureRoutes,
];
