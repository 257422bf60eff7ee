import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';

export const BASE_STYLE = `
:root {
  color-scheme: light dark;
  --paper: light-dark(#fbf9f4, #1b1a18);
  --panel: light-dark(#f1ede2, #272521);
  --ink: light-dark(#26221c, #e9e4d8);
  --faint: light-dark(#6b6457, #a39c8d);
  --rule: light-dark(#d8d1c0, #423e36);
  --accent: light-dark(#1f5f8b, #7db8e0);
  --good: light-dark(#2c6e3f, #86c99a);
  --bad: light-dark(#a5321f, #f09482);
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 62rem; padding: 2rem 1.25rem; background: var(--paper); color: var(--ink);
  font: 16px/1.5 system-ui, sans-serif; }
h1, h2, h3 { font-family: Charter, Georgia, serif; line-height: 1.2; }
h1 { margin: 0 0 0.25rem; }
h2 { margin: 2.25rem 0 0.75rem; }
code { font: 0.9em ui-monospace, monospace; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 0.9rem 0.3rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
th { color: var(--faint); font-weight: 600; }
.right { text-align: right; }
.centre { text-align: center; }
.aside, tfoot { color: var(--faint); }
.aside strong { color: var(--ink); }
td:has(+ .aside) { padding-right: 0.4rem; }
tfoot td { border: 0; font-size: 0.85em; }
.faint, .roll { color: var(--faint); }
.good { color: var(--good); }
.bad { color: var(--bad); }
@media print { :root { color-scheme: light; --paper: #fff; } body { max-width: none; padding: 0; } }
`;

/** One self-contained HTML file. `style` is ours; all other text is escaped as it is rendered. */
export function renderPage(title: string, body: ComponentChildren, style = ''): string {
  return `<!doctype html>\n${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="generator" content="Tallystone" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: BASE_STYLE + style }} />
      </head>
      <body>{body}</body>
    </html>,
  )}\n`;
}
