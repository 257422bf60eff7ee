import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { secureHeaders } from 'hono/secure-headers';
import { Failure } from '../terminal/failure.ts';

export const LOOPBACK = '127.0.0.1';

/** The static build in `folder`, and the routes of the one file that was named, if any. */
export function workbenchApp(folder: string, fileRoutes: Hono | null) {
  const app = new Hono<{ Bindings: HttpBindings }>();
  app.use(secureHeaders({ strictTransportSecurity: false, xFrameOptions: 'DENY' }));

  // Any page that the user visits can send requests to loopback, or point its own name at it.
  app.use(async (context, next) => {
    const { socket, headers } = context.env.incoming;
    const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
    const isOwnHost = hosts.includes(headers.host ?? '');
    const isOwnOrigin = headers.origin === undefined || headers.origin === `http://${headers.host}`;
    if (!isOwnHost || !isOwnOrigin) return context.text('Only the workbench’s own page may ask.', 403);
    context.header('Cache-Control', 'no-store');
    return next();
  });

  if (fileRoutes) app.route('/', fileRoutes);
  app.get('*', serveStatic({ root: folder }));
  app.onError((error, context) => {
    if (error instanceof HTTPException) return error.getResponse();
    if (!(error instanceof Failure)) return context.text(`The server failed: ${error.message}`, 500);
    return context.text(error.complaints.map(({ place, message }) => `${place}: ${message}`).join('\n'), 409);
  });
  return app;
}
