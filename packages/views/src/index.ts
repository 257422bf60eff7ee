export * from './analysis/index.ts';
export * from './dispute/index.ts';
export * from './grid.tsx';
export * from './markdown.ts';
export * from './page.tsx';
export * from './sheet/index.ts';
