export * from './analysis/index.ts';
export * from './dispute/index.ts';
export * from './layout/grid.tsx';
export * from './layout/markdown.ts';
export * from './layout/page.tsx';
export * from './sheet/index.ts';
