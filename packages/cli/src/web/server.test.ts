import { once } from 'node:events';
import { appendFileSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { folderWith, serving } from '../testing/server.ts';

async function served() {
  const files = folderWith({
    'camp.yaml': 'seed: 1\nparty: [Ada]\nscript: [wait 1h]',
    'diary.txt': 'private',
  });
  files.tallystone('run', 'camp.yaml', '--log', 'camp.jsonl');
  const { port } = new URL((await serving(files.folder, 'camp.jsonl')).url);
  const log = () => readFileSync(files.path('camp.jsonl'), 'utf8');
  const head = () => JSON.parse(log().trim().split('\n').at(-1)).hash;

  // Unlike fetch, this sends a path and a host just as they are given.
  async function ask(path, headers = {}, body = '') {
    const sent = request({
      host: '127.0.0.1',
      port,
      path,
      headers,
      agent: false,
      method: body ? 'POST' : 'GET',
    }).end(body);
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, text: await text(response) };
  }

  const add = (line, headers = {}, seen = head()) =>
    ask(
      '/log',
      { 'content-type': 'application/json', ...headers },
      JSON.stringify({ head: seen, request: { type: 'act', text: line } }),
    );
  return { ...files, port, log, head, ask, add };
}

test('it offers the workbench and the one file, and nothing beside either', async () => {
  const { ask, log } = await served();
  expect((await ask('/')).text).toContain('<title>Tallystone</title>');
  expect((await ask('/log/0')).text).toBe(log());
  expect((await ask('/log/1')).text).toBe(`${log().split('\n')[1]}\n`);
  for (const path of [
    '/diary.txt',
    '/camp.yaml',
    '/../tallystone.js',
    '/%2e%2e/tallystone.js',
    '/..%2ftallystone.js',
  ])
    expect([400, 404]).toContain((await ask(path)).status);
});

test('it refuses other hosts and origins, and a form that is posted to it', async () => {
  const { ask, add, log, port } = await served();
  const before = log();
  expect((await ask('/log/0', { host: `elsewhere.test:${port}` })).status).toBe(403);
  expect((await ask('/', { host: 'localhost:1' })).status).toBe(403);
  for (const origin of ['http://elsewhere.test', 'null', 'http://127.0.0.1:1'])
    expect((await add('wait 1h', { origin })).status).toBe(403);
  expect((await add('wait 1h', { 'content-type': 'text/plain' })).status).toBe(400);
  expect((await add('x'.repeat(101_000))).status).toBe(413);
  expect(log()).toBe(before);
  expect(
    (await add('wait 1h', { host: `localhost:${port}`, origin: `http://localhost:${port}` })).status,
  ).toBe(204);
});

test('of several who saw the same last entry, only one adds to it', async () => {
  const { add, head, tallystone } = await served();
  const seen = head();
  const answers = await Promise.all(['note a', 'note b', 'note c'].map((line) => add(line, {}, seen)));
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([204, 412, 412]);
  expect(tallystone('verify', 'camp.jsonl', '--json').json()).toMatchObject({ ok: true });
});

test('a refused action and a damaged file are explained, and nothing is added', async () => {
  const { add, head, path, log } = await served();
  expect(await add('dose Ida snakeweed')).toEqual({ status: 422, text: expect.stringContaining('"Ada"') });
  const seen = head();
  appendFileSync(path('camp.jsonl'), 'a stray line\n');
  const before = log();
  expect(await add('wait 1h', {}, seen)).toEqual({
    status: 409,
    text: expect.stringContaining('entry 2 is damaged'),
  });
  expect(log()).toBe(before);
});

test('a port that is taken, or a file that is missing, is bad input', async () => {
  const { tallystone, port } = await served();
  expect(tallystone('web', '--port', port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already in use'),
  });
  expect(tallystone('web', 'gone.jsonl')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no such file'),
  });
});
