export * from '../log/history.ts';
export * from '../log/log.ts';
export * from '../log/verify.ts';
