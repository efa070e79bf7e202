import { html, nothing, render } from 'lit';
import type { Upload } from '../files/upload.js';
import { League } from './league.js';
import { Projector } from './projector.js';
import { Roster } from './roster.js';
import { entries } from './views/entries.js';
import { gameList } from './views/game-list.js';
import { startCard } from './views/start-card.js';
import { table } from './views/table.js';
import { allGames, type Choices, type Teacher } from './views/teacher.js';

/** The page on which a class's bots play each other. */
export function mountTeacherPage(root: HTMLElement): Pick<Teacher, 'enterFiles'> {
  const roster = new Roster(paint);
  const projector = new Projector();
  let league: League | undefined;
  let choices: Choices = { boards: 5, ...allGames };

  function paint(): void {
    const teacher: Teacher = { roster, projector, league, choices, choose, start, enterFiles };
    const results = league?.table.length
      ? html`${table(league, teacher)}${gameList(league, teacher)}`
      : nothing;
    render(
      html`${entries(teacher)}
        <div class="results">${startCard(teacher)}${results}</div>
        ${projector.dialog}`,
      root,
    );
  }

  function choose(change: Partial<Choices>): void {
    choices = { ...choices, ...change };
    paint();
  }

  function start(): void {
    league = new League(roster.entries, choices.boards, paint);
    choose(allGames);
  }

  function enterFiles(uploads: readonly Upload[]): Promise<void> {
    return roster.addFiles(uploads);
  }

  addEventListener('beforeunload', (event) => {
    if (league || roster.entries.some(({ file }) => file)) event.preventDefault();
  });
  paint();
  return { enterFiles };
}
