import { readStage, type ReadStage } from '../stages/read-stage.js';
import { journey } from './stages.js';

/** The journey, read as a page's own stages are. */
export const journeyStages: readonly ReadStage[] = journey.map((stage) => ({
  key: stage.name,
  ...readStage(stage, console.warn),
}));
