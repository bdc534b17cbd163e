import type { Route } from '../route';
import { joiningRoutes } from './joining';
import { seatRoutes } from './seats';
import { serverRoutes } from './server';
import { tableRoutes } from './tables';

export const routes: Route[] = [...serverRoutes, ...tableRoutes, ...joiningRoutes, ...seatRoutes];
