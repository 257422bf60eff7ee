import type { Point } from '@tallystone/core';
import { GridTable } from '../layout/grid.tsx';
import { renderPage } from '../layout/page.tsx';
import type { Account } from './account.ts';

export const ACCOUNT_STYLE = `
.account { overflow-wrap: anywhere; }
.account h1 { font-size: 1.7rem; }
.account h2 { font-size: 1.2rem; margin-top: 1.75rem; }
.account ul { list-style: none; margin: 0; padding: 0; }
.account li { margin: 0.3rem 0; }
.account ul ul { margin-left: 0.3rem; padding-left: 1rem; border-left: 2px solid var(--rule); }
.account section > ul > li:has(ul) { margin: 0.7rem 0; padding: 0.6rem 0.9rem; background: var(--panel); border-radius: 6px; }
.account table { min-width: 60%; }
`;

function Points({ points }: { readonly points: readonly Point[] }) {
  if (points.length === 0) return null;
  return (
    <ul>
      {points.map(({ text, tone, because }) => (
        <li>
          <span class={tone}>{text}</span>
          <Points points={because} />
        </li>
      ))}
    </ul>
  );
}

export function AccountView({ title, context, sections }: Account) {
  return (
    <article class="account">
      <h1>{title}</h1>
      <p class="faint">{context.join(' ')}</p>
      <AccountSections sections={sections} />
    </article>
  );
}

export function AccountSections({ sections }: Pick<Account, 'sections'>) {
  return sections.map(({ heading, points, grid }) => (
    <section>
      <h2>{heading}</h2>
      <Points points={points} />
      {grid && grid.rows.length > 0 && <GridTable {...grid} />}
    </section>
  ));
}

export function accountPage(account: Account): string {
  return renderPage(account.title, <AccountView {...account} />, ACCOUNT_STYLE);
}
