import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHROMIUM, launchChromium, NO_CHROMIUM } from '@tallystone/web/testing';
import { median } from '../race.ts';
import { figure, printTable } from '../report.ts';
import { ROOT } from '../scenarios.ts';

const PROGRAM = join(ROOT, 'dist/tallystone.js');
const SLIDER_VALUES = [12, 17, 8, 15, 6, 19, 9, 14, 7, 18, 10, 16, 5, 13, 20, 4, 12, 17, 8, 15];
const FRAMES = 300;
const ENTRIES = 10_000;

/** In the page: from each move of the slider until its own estimate has been painted. */
async function timeSlider(slider: HTMLInputElement, values: readonly number[]): Promise<number[]> {
  const results = document.querySelector('.results') as HTMLElement;
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const times = [];
  for (const value of values) {
    const began = performance.now();
    slider.valueAsNumber = value;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await Promise.resolve();
    if (results.dataset.progress !== 'stale') throw new Error('the slider changed nothing');
    while (results.dataset.progress === 'stale') await frame();
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - began);
    // The next move comes while this one's runs are still being played, and must cancel them.
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return times;
}

/** In the page: one drag from end to end, with a move in every frame. */
async function timeScrubbing(slider: HTMLInputElement, frames: number): Promise<number[]> {
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const times = [];
  await frame();
  for (let count = 1; count <= frames; count++) {
    const began = performance.now();
    slider.valueAsNumber = Math.round((count * Number(slider.max)) / frames);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await frame();
    times.push(performance.now() - began);
    if (document.querySelector('.entries [aria-current=true] .number')?.textContent !== slider.value)
      throw new Error('the log did not follow the slider');
  }
  return times;
}

function row(name: string, times: readonly number[]): string[] {
  const sorted = times.toSorted((a, b) => a - b);
  return [
    name,
    ...[median(times), sorted[Math.ceil(0.95 * times.length) - 1], sorted.at(-1)].map((time) =>
      figure(time ?? NaN),
    ),
  ];
}

async function measure(folder: string): Promise<void> {
  const [scenario, log] = [
    join(ROOT, 'packages/bench/scenarios/campaign.yaml'),
    join(folder, 'campaign.jsonl'),
  ];
  execFileSync(process.execPath, [PROGRAM, 'run', scenario, '--log', log], { stdio: 'ignore' });
  const browser = await launchChromium();
  const server = spawn(process.execPath, [PROGRAM, 'web', log, '--port', '0', '--json']);
  try {
    const { url } = JSON.parse(String((await once(server.stdout, 'data'))[0])) as { url: string };
    const page = await browser.newPage({ viewport: { width: 1360, height: 860 } });
    const timeUntil = async (entries: number, work: () => Promise<unknown>) => {
      const began = performance.now();
      await work();
      await page.waitForFunction(
        (text) => document.body.textContent.includes(text),
        `${entries.toLocaleString('en-US')} entries`,
      );
      return performance.now() - began;
    };

    const opening = [];
    for (let opened = 0; opened < 5; opened++) {
      await page.goto(url);
      const listed = await page.waitForFunction(
        () => document.querySelector('.entries [aria-current=true]') && performance.now(),
      );
      opening.push(Number(await listed.jsonValue()));
    }
    const scrubbing = await page.getByLabel('Timeline').evaluate(timeScrubbing, FRAMES);
    const adding = [];
    for (let added = 1; added <= 5; added++) {
      await page.getByLabel('Action', { exact: true }).fill('wait 1h');
      adding.push(await timeUntil(ENTRIES + added, () => page.keyboard.press('Enter')));
    }

    await page.getByRole('button', { name: 'Bench' }).click();
    await page.locator('[data-progress=done]').waitFor();
    const sliding = await page
      .getByLabel("Owl's-eye: Addiction DC, slider")
      .evaluate(timeSlider, SLIDER_VALUES);
    printTable([
      [`milliseconds, in Chromium ${browser.version()}`, 'median', '95%', 'worst'],
      row('a slider to its first estimate, against a baseline', sliding),
      row(`a frame of scrubbing ${figure(ENTRIES)} entries (16.7 is full speed)`, scrubbing),
      row('adding an entry to that log', adding),
      row('opening that log, until its entries are listed', opening),
    ]);
  } finally {
    server.kill();
    await browser.close();
  }
}

if (CHROMIUM === null) console.log(`Skipped: ${NO_CHROMIUM}.`);
else {
  const folder = mkdtempSync(join(tmpdir(), 'tallystone-'));
  await measure(folder).finally(() => rmSync(folder, { recursive: true }));
}
