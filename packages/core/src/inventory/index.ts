export * from './gear-list.ts';
