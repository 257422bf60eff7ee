import { oneOf } from '@tallystone/events';
import { storedForTab } from './stored.ts';

export const VIEWS = ['Table', 'Bench', 'Expedition'] as const;

export const view = storedForTab('view', oneOf(...VIEWS), 'Table');
