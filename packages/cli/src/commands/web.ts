import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import { fail } from '../terminal/failure.ts';
import { openLog } from '../files/log-file.ts';
import { isLog } from '../files/read-text.ts';
import { systemReason } from '../files/system-error.ts';
import { inert, print, printJson } from '../terminal/output.ts';
import { logRoutes } from '../web/log-routes.ts';
import { scenarioRoutes } from '../web/scenario-routes.ts';
import { LOOPBACK, workbenchApp } from '../web/workbench-app.ts';

export interface WebOptions {
  readonly port?: number;
  readonly json?: boolean;
}

/** A browser keeps drafts by address, so the port is the same each time if it can be. */
const USUAL_PORT = 7420;
/** Beside the built program. */
const STATIC_BUILD = fileURLToPath(new URL('web', import.meta.url));

export async function web(path: string | undefined, { port, json }: WebOptions): Promise<void> {
  const app = workbenchApp(STATIC_BUILD, path === undefined ? null : routesFor(path));
  const listener = getRequestListener(app.fetch);
  const server = createServer((request, response) => void listener(request, response));
  try {
    await listen(server, port ?? USUAL_PORT);
  } catch (error) {
    if (port === undefined) await listen(server, 0);
    else fail(`--port ${port}`, `cannot be used: ${systemReason(error)}. Choose another, or leave it out`);
  }

  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  if (json) return printJson({ url, file: path ?? null });
  print([
    `The workbench is at ${url}`,
    ...(path !== undefined && isLog(path) ? [`New entries are added to ${inert(path)}.`] : []),
    'Open that address in a browser. Ctrl-C stops it.',
  ]);
}

function routesFor(path: string) {
  return isLog(path) ? logRoutes(openLog(path)) : scenarioRoutes(path);
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, LOOPBACK), 'listening');
}
