import { startServer, type RunningServer, type ServerOptions } from '../index';

function greeting({ url, metricsUrl, services }: RunningServer, warnings: string[]) {
  const { settings, store, networkUrl } = services;
  return [
    `Plotpoint is running at ${url}`,
    settings.publicUrl && `Players join at ${settings.publicUrl}`,
    `Network address: ${networkUrl() ?? 'none, so only this machine can connect'}`,
    `Tables are kept in ${store.description}`,
    metricsUrl && `Metrics are at ${metricsUrl}`,
    ...warnings.map((warning) => `Warning: ${warning}`),
  ]
    .filter(Boolean)
    .join('\n');
}

/** Runs the server until it is told to stop. */
export async function serve(options: ServerOptions): Promise<void> {
  const warnings = await options.store.warnings();
  if (!options.pages) warnings.push('The pages are not built, so there is only the API. Run npm run build.');
  const server = await startServer(options);
  // The listeners stay: npm passes on a Ctrl-C that the terminal has sent already, and the second must not cut in.
  const stopped = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  console.log(greeting(server, warnings));

  options.log.info({ signal: await stopped }, 'Stopping');
  await server.close();
}
