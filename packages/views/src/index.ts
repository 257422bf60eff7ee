export * from './analysis/index.ts';
export * from './analysis/profile/report.ts';
export * from './dispute/account-page.tsx';
export * from './dispute/accounts.ts';
export * from './layout/grid.tsx';
export * from './layout/markdown.ts';
export * from './layout/page.tsx';
export * from './sheet/index.ts';
