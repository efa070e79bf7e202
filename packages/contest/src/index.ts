export { codeBot } from './entrants/code-bot.js';
export { nameBots } from './entrants/name-bots.js';
export { readSource } from './entrants/read-source.js';
export { serverBot } from './entrants/server-bot.js';
export { checkSource } from './league/check-source.js';
export { tableToCsv } from './league/csv.js';
export { playLeague } from './league/play-league.js';
export { contestRules } from './league/rules.js';
export { createSpinner, createWanderer } from './league/sparring.js';
export { limits } from './limits.js';

export type { SourceReading } from './entrants/read-source.js';
export type { LeagueOptions } from './league/check-request.js';
export type { CodeBot, Entrant, OwnBot, ServerBot } from './types/entrant.js';
export type {
  League,
  LeagueFault,
  LeagueGame,
  LogLine,
  Problem,
  Standing,
} from './types/results.js';
