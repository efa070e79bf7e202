// The border where a stage, as its author wrote it, becomes one that can be played.
import type { Report } from '../../events/dispatch.js';
import { dashed } from '../../settings/decorators.js';
import type { Attributes } from '../../settings/properties.js';
import { PropertyReader } from '../../settings/property-reader.js';
import { gameTime } from '../../settings/quantities.js';
import type { Refuse } from '../../settings/rules.js';
import type { RuleName, Stage } from '../../settings/stage.js';

/** Each attribute for rules, with the core options that it decides, if they have other names. */
export const ruleAttributes: Record<RuleName, readonly string[]> = {
  preset: [],
  mode: ['modes'],
  rules: [],
  gridSize: ['cols', 'rows'],
  cellSize: [],
  speed: ['tickMs'],
  seed: [],
  wrap: [],
  length: [],
  food: [],
  players: [],
  opponents: [],
  lives: [],
  timeLimit: ['maxMs'],
  targetScore: [],
  maze: [],
  map: [],
};

export const ruleNames = Object.keys(ruleAttributes) as RuleName[];

const stageFields = ['name', 'par', 'theme', ...ruleNames];

export interface ReadStage {
  /** What its progress is stored under. No other stage of its series has the same. */
  readonly key: string;
  /** What the player sees. Without one, a stage is known by its number and its modes. */
  readonly name?: string;
  readonly parMs?: number;
  readonly given: Attributes;
}

/** Reads a stage, and reports what it leaves out. `refuse` reports one more of its attributes. */
export function readStage(
  stage: Stage,
  report: Report,
): Pick<ReadStage, 'parMs' | 'given'> & { refuse: Refuse } {
  const reader = new PropertyReader(stage, report);
  for (const [field, value] of Object.entries<unknown>({ ...stage })) {
    if (stageFields.includes(field)) reader.noteChange(field);
    else if (value !== undefined && value !== null) {
      const name = dashed(field);
      const why = field.includes('-')
        ? 'write it in camelCase'
        : 'a stage takes only rules, theme, name and par';
      report(name, value, `${name} is ignored: ${why}`);
    }
  }
  const par = `${stage.par ?? ''}`.trim();
  let parMs;
  try {
    if (par) parMs = gameTime(par, stage.par);
  } catch (error) {
    report('par', par, `par="${par}" is ignored: ${(error as Error).message}`);
  }
  return { parMs, given: reader.read(), refuse: reader.refuse };
}
