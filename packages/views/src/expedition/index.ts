export * from './dungeon-map.tsx';
export * from './marks.ts';
export * from './sections.tsx';
