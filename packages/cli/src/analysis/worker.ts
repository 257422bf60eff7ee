import { workerData } from 'node:worker_threads';
import { piecesOf, type Job } from '@tallystone/sim';
import { makeStretch, type Stretch } from './stretch.ts';

const pieces = piecesOf(workerData as Job);

export default (stretch: Stretch) => makeStretch(pieces, stretch);
