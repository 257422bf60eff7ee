import { ACCOUNT_STYLE, BASE_STYLE, SHEET_STYLE } from '@tallystone/views';
import { EXPEDITION_STYLE } from '@tallystone/views/expedition';
import { REPORT_STYLE } from '@tallystone/views/report-page';
import { render } from 'preact';
import { reporting } from './browser/notices.tsx';
import { openAtStart, openLink } from './shell/opening.ts';
import { Workbench } from './shell/workbench.tsx';
import { keepStudying } from './study/study.ts';

// In a layer, the styles that the terminal's pages share give way to the workbench's own.
const shared = new CSSStyleSheet();
shared.replaceSync(
  `@layer views { ${[BASE_STYLE, REPORT_STYLE, ACCOUNT_STYLE, SHEET_STYLE, EXPEDITION_STYLE].join('')} }`,
);
document.adoptedStyleSheets = [shared];

await reporting(openAtStart);
addEventListener('hashchange', () => void reporting(openLink));
keepStudying();
const root = document.querySelector('#workbench') as HTMLElement;
root.replaceChildren();
render(<Workbench />, root);
