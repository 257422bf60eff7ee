import { chromium, type Browser } from 'playwright-core';
import which from 'which';

/** `CHROMIUM` names a browser that must work. Without it, one is looked for on the path. */
export const CHROMIUM =
  process.env.CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .map((name) => which.sync(name, { nothrow: true }))
    .find(Boolean) ??
  null;

export const NO_CHROMIUM = 'no Chromium was found; install it, or set CHROMIUM to the path of one';

export function launchChromium(): Promise<Browser> {
  if (CHROMIUM === null) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath: CHROMIUM, args: ['--disable-gpu', '--disable-quic'] });
}
