import { html, render } from 'lit';
import { checkBot } from '../check-bot.js';
import { Editor } from '../editor/editor.js';
import { download } from '../files/download.js';
import { readBots } from '../files/read-bots.js';
import type { Upload } from '../files/upload.js';
import type { Rival } from '../rivals.js';
import { Screen } from '../watch/screen.js';
import { isNamed, titleOf, type Draft } from './draft.js';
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
  const editor = new Editor(onEdit);
  /** It goes once that bot is edited, deleted or changed for another. */
  let notice: { readonly text: string; readonly about: Draft } | undefined;

  function paint(): void {
    const { source } = drafts.open;
    if (notice?.about !== drafts.open) notice = undefined;
    const actions = { run, openFile, saveFile, startAgain, switchTo, deleteBot };
    const pupil: Pupil = { drafts, screen, practice, editor, notice: notice?.text, ...actions };
    render(html`${desk(pupil)}${arena(pupil)}`, root);
    editor.show(source, practice.problemIn(source));
  }

  function say(text: string): void {
    notice = { text, about: drafts.open };
    paint();
  }

  function onKey(event: KeyboardEvent): void {
    if (root.hidden || event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    // Or else the editor would add a line.
    event.stopPropagation();
    if (!event.repeat) void run();
  }

  function onEdit(source: string): void {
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

  async function openFile(upload: Upload): Promise<void> {
    const { bots, refusals } = await readBots([upload]);
    for (const { path, reason } of refusals) say(`${path} was not opened. ${reason}`);
    for (const { name, file } of bots) {
      drafts.add(name, file.source);
      practice.changeBot(file.source);
      say(`Opened ${file.path}. Your other bots are still in “My bots”.`);
    }
  }

  function askForName(): void {
    say('Type your name at the top, so that your teacher knows whose bot this is. Then save.');
    const field = root.querySelector<HTMLInputElement>('.toolbar input');
    field?.focus();
    field?.select();
  }

  async function saveFile(): Promise<void> {
    const draft = drafts.open;
    if (!isNamed(draft)) return askForName();
    download(`${titleOf(draft)}.js`, draft.source, 'text/javascript');
    const problem = practice.problemIn(draft.source) ?? (await checkBot(draft.source));
    if (draft !== drafts.open) return;
    // The browser has the last word on the file's name, so none is promised.
    say(
      problem
        ? 'Saved, but this bot has a mistake. Fix it and save again before you hand it in.'
        : 'Give the file to your teacher. In the league, your bot is named after its file.',
    );
  }

  function switchTo(key: string): void {
    drafts.switchTo(key);
    practice.changeBot(drafts.open.source);
  }

  function deleteBot(): void {
    if (!confirm(`Delete “${titleOf(drafts.open)}” for good?`)) return;
    drafts.deleteOpen();
    practice.changeBot(drafts.open.source);
  }

  function startAgain(): void {
    drafts.add();
    practice.changeBot(drafts.open.source);
    say('Here is a fresh bot. Your other bots are still in “My bots”.');
  }

  addEventListener('keydown', onKey, { capture: true });
  paint();
  practice.checkSoon(drafts.open.source);
  return { openFile };
}
