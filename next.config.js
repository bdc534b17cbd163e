import { hostname, networkInterfaces } from 'node:os';

const addresses = Object.values(networkInterfaces()).flatMap((links) => links.map(({ address }) => address));

/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  // The build sets this to the hash of the pages' source.
  generateBuildId: () => process.env.NEXT_PUBLIC_BUILD ?? null,
  // The build reads the maps to list what is bundled, and then removes them.
  productionBrowserSourceMaps: true,
  // `npm test` runs tsc over the whole project.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  turbopack: { root: import.meta.dirname },
  // Lets a phone on the same network load the development server.
  allowedDevOrigins: [...addresses, hostname(), '*.local'],
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // One script for each page compresses better than many small ones, and takes a slow phone fewer round trips.
    turbopackChunking: { minChunkSize: 200_000, maxMergeChunkSize: 200_000, maxChunkSize: 0 },
  },
};
