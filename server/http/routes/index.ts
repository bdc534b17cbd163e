import type { Route } from '../route';
import { backupRoutes } from './backups';
import { fileRoutes } from './files';
import { historyRoutes } from './history';
import { joiningRoutes } from './joining';
import { pictureRoutes } from './pictures';
import { seatRoutes } from './seats';
import { serverRoutes } from './server';
import { tableRoutes } from './tables';

export const routes: Route[] = [
  ...serverRoutes,
  ...tableRoutes,
  ...joiningRoutes,
  ...seatRoutes,
  ...fileRoutes,
  ...pictureRoutes,
  ...historyRoutes,
  ...backupRoutes,
];
