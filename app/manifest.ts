import type { MetadataRoute } from 'next';

export const dynamic = 'force-static';

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: 'Plotpoint',
    short_name: 'Plotpoint',
    id: '/',
    scope: '/',
    // It opens the seat that was used last.
    start_url: '/t',
    display: 'standalone',
    background_color: '#f5eddc',
    theme_color: '#8f2d1c',
    icons: [
      { src: '/icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: '/apple-icon.png', sizes: '512x512', type: 'image/png' },
    ],
  };
}
