export * from './scenario-schema.ts';
export * from './starter.ts';
