import { reportSolverLosses, reportSolverSpeed } from './solver.js';
import { reportSurvivorScores, reportSurvivorTime } from './survivor.js';

export async function run({ quick }: { quick: boolean }): Promise<void> {
  for (const report of [
    reportSolverLosses,
    reportSolverSpeed,
    reportSurvivorScores,
    reportSurvivorTime,
  ]) {
    report(quick);
    // Each takes minutes, so let its table reach a pipe before the next one starts.
    await new Promise(setImmediate);
  }
}
