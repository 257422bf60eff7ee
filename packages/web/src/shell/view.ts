import { keptForTab } from './kept.ts';

export const VIEWS = ['Table', 'Bench', 'Expedition'] as const;

export const view = keptForTab<(typeof VIEWS)[number]>('view', 'Table');
