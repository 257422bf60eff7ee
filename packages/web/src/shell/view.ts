import { oneOf } from '@tallystone/events';
import { keptForTab } from './kept.ts';

export const VIEWS = ['Table', 'Bench', 'Expedition'] as const;

export const view = keptForTab('view', oneOf(...VIEWS), 'Table');
