import { dirname, relative, sep } from 'node:path';
import { Hono } from 'hono';
import { readScenarioFiles } from '../files/scenario-file.ts';

/** A scenario is read afresh each time, with the ruleset and the dungeon that it names. It is never written. */
export function scenarioRoutes(path: string): Hono {
  readScenarioFiles(path);
  const routes = new Hono();
  routes.get('/file.json', (context) => {
    // The names go into links, which should not tell where the user keeps things.
    const files = readScenarioFiles(path).map(({ name, text }) => ({
      name: relative(dirname(path), name).replaceAll(sep, '/'),
      text,
    }));
    return context.json({ kind: 'scenario', files });
  });
  return routes;
}
