// Prints how model players fare in each stage, and a run to store in `runs.json`.
// npx tsx --tsconfig tsconfig.base.json packages/element/test/journey/tune.ts [GAMES] [NAME...]
import { journey } from '../../src/arcade/journey/stages.js';
import { playAs, skills } from './player.js';
import { msOf, rulesOf } from './rules.js';
import { runOf } from './run.js';

const [games = '20', ...names] = process.argv.slice(2);
const seconds = (ms: number | undefined) => (ms ? `${Math.round(ms / 1000)}s` : '-');
const share = (count: number) => `${Math.round((100 * count) / +games)}%`;

for (const stage of journey.filter(({ name }) => !names.length || names.includes(name))) {
  const rules = rulesOf(stage);
  const results = (['newcomer', 'casual', 'good'] as const).map((name) => {
    const times = Array.from(
      { length: +games },
      (_, luck) => playAs(skills[name], rules, luck).game,
    )
      .filter(({ status }) => status === 'won')
      .map(({ elapsedMs }) => elapsedMs)
      .sort((a, b) => a - b);
    const inPar = times.filter((ms) => ms <= msOf(stage.par));
    return `${name} wins ${share(times.length)} in ${seconds(times[times.length >> 1])}, ${share(inPar.length)} in par`;
  });
  const { game, moves } = playAs(skills.flawless, rules);
  console.log(`${stage.name}, par ${stage.par}: ${results.join('; ')}`);
  console.log(`  ${game.status} in ${seconds(game.elapsedMs)}: ${runOf(moves)}`);
}
