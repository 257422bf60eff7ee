export * from './basis.ts';
export * from './batch-report.ts';
export * from './chart.ts';
export * from './figures.ts';
export * from './report.ts';
