import { html, render } from 'lit';
import { Editor } from '../editor/editor.js';
import { download } from '../files/download.js';
import { readBot } from '../files/read-bot.js';
import type { Rival } from '../rivals.js';
import { Screen } from '../watch/screen.js';
import { titleOf } from './draft.js';
import { Drafts } from './drafts.js';
import { Practice } from './practice.js';
import { arena } from './views/arena.js';
import { desk } from './views/desk.js';
import type { Pupil } from './views/pupil.js';

/** The page on which a bot is written and tried. */
export function mountPupilPage(root: HTMLElement): Pick<Pupil, 'openFile'> {
  const drafts = new Drafts(paint);
  const screen = new Screen(paint);
  const practice = new Practice(screen, paint);
  const editor = new Editor({ onEdit, onRun: run });
  let notice = '';

  function paint(): void {
    const { source } = drafts.open;
    const actions = { run, openFile, saveFile, startAgain, switchTo };
    const pupil: Pupil = { drafts, screen, practice, editor, notice, ...actions };
    render(html`${desk(pupil)}${arena(pupil)}`, root);
    editor.show(source, practice.problemIn(source));
  }

  function onEdit(source: string): void {
    notice = '';
    drafts.edit({ source });
    practice.checkSoon(source);
  }

  async function run(rival?: Rival): Promise<void> {
    const { source } = drafts.open;
    // On a narrow screen the board is under the code.
    root.querySelector('.arena')?.scrollIntoView({ block: 'nearest' });
    await practice.run(source, rival);
    const line = practice.problemIn(drafts.open.source)?.line;
    if (line) editor.reveal(line);
  }

  async function openFile(file: File): Promise<void> {
    const reading = await readBot(file);
    if ('refusal' in reading) {
      notice = `${file.name} was not opened. ${reading.refusal}`;
      return paint();
    }
    notice = `Opened ${file.name}. Your other bots are still in “My bots”.`;
    drafts.add(reading.name, reading.source);
    practice.checkSoon(reading.source);
  }

  function saveFile(): void {
    const title = titleOf(drafts.open);
    download(`${title}.js`, drafts.open.source, 'text/javascript');
    notice = `Give the file to your teacher. In the league your bot will be called “${title}”.`;
    paint();
  }

  function switchTo(key: string): void {
    notice = '';
    drafts.switchTo(key);
    practice.checkSoon(drafts.open.source);
  }

  function startAgain(): void {
    notice = 'Here is a fresh bot. Your other bots are still in “My bots”.';
    drafts.add();
  }

  paint();
  practice.checkSoon(drafts.open.source);
  return { openFile };
}
