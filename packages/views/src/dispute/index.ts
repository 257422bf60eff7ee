export * from './account-page.tsx';
export * from './accounts.ts';
