import { build } from './index.js';

/** Tests of the command line run the bundle that is shipped. */
export const setup = () => build(['server']);
