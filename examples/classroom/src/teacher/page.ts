import { html, nothing, render } from 'lit';
import type { Upload } from '../files/upload.js';
import { Archive, type StorageState } from './archive.js';
import type { Entry } from './entry.js';
import { holdLeague, type League } from './league.js';
import { Projector } from './projector.js';
import { Roster } from './roster.js';
import { entries } from './views/entries.js';
import { gameList } from './views/game-list.js';
import { startCard } from './views/start-card.js';
import { storageNote } from './views/storage-note.js';
import { table } from './views/table.js';
import { allGames, type Choices, type Teacher } from './views/teacher.js';

const DEFAULT_BOARDS = 5;

/** Asks before it stores over another tab's value, since that tab may have been closed. */
function keep<Value>(archive: Archive<Value>, value: Value | undefined, what: string): void {
  const question = `Another tab has saved its own ${what}. Save this page’s instead?`;
  if (archive.state !== 'replaced' || confirm(question)) void archive.write(value);
}

/** The page on which a class's bots play each other. It opens on the last bots and league. */
export async function mountTeacherPage(root: HTMLElement): Promise<Pick<Teacher, 'enterFiles'>> {
  const storedBots = new Archive<readonly Entry[]>('bots');
  const storedLeague = new Archive<League>('league');
  const [lastBots = [], lastLeague] = await Promise.all([storedBots.read(), storedLeague.read()]);
  const roster = new Roster(lastBots, paint, (entered) => keep(storedBots, entered, 'bots'));
  let league = lastLeague;
  let choices: Choices = { boards: league?.boards ?? DEFAULT_BOARDS, ...allGames };
  let halt = new AbortController();
  const projector = new Projector();

  /** How it stands with each thing on the page that would be missed. */
  const storageStates = (): StorageState[] => [
    roster.waiting.length ? 'storing' : 'stored',
    roster.entries.length ? storedBots.state : 'stored',
    league?.progress === 'playing' ? 'storing' : league ? storedLeague.state : 'stored',
  ];

  function paint(): void {
    const actions = { choose, start, stop, deleteLeague, enterFiles };
    const teacher: Teacher = { roster, projector, league, choices, ...actions };
    const results = league?.table.length
      ? html`${table(league, teacher)}${gameList(league, teacher)}`
      : nothing;
    render(
      html`${entries(teacher)}
        <div class="results">${storageNote(storageStates())}${startCard(teacher)}${results}</div>
        ${projector.dialog}`,
      root,
    );
  }

  function choose(change: Partial<Choices>): void {
    choices = { ...choices, ...change };
    paint();
  }

  function start(): void {
    const last = league;
    const question = 'Start a new league? It will replace this one’s table and games.';
    if (last?.games.length && !confirm(question)) return;
    halt = new AbortController();
    choose(allGames);
    void holdLeague(roster.entries, choices.boards, halt.signal, (next) => {
      league = next.progress === 'stopped' && !next.games.length ? last : next;
      if (next.progress !== 'playing' && next.games.length) keep(storedLeague, next, 'league');
      paint();
    });
  }

  function stop(): void {
    halt.abort();
  }

  function deleteLeague(): void {
    if (!confirm('Delete this league’s table and games for good?')) return;
    league = undefined;
    keep(storedLeague, undefined, 'league');
    paint();
  }

  function enterFiles(uploads: readonly Upload[]): Promise<void> {
    return roster.addFiles(uploads);
  }

  addEventListener('beforeunload', (event) => {
    if (storageStates().some((state) => state !== 'stored')) event.preventDefault();
  });
  storedBots.onChange = storedLeague.onChange = paint;
  paint();
  return { enterFiles };
}
