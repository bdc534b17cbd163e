import { resolve } from 'node:path';

// Tailwind looks for classes in app/ alone, so that the styles depend only on the pages' source.
export default { plugins: { '@tailwindcss/postcss': { base: resolve('app') } } };
