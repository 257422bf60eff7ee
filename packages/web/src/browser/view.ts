import { oneOf } from '@tallystone/events';
import { keptForTab } from './stored.ts';

export const VIEWS = ['Table', 'Bench', 'Expedition'] as const;

export const view = keptForTab('view', oneOf(...VIEWS), 'Table');
