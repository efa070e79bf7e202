import { painted } from './embed.js';

/** Writes a page of `screens` screens, with a game after every tenth. */
export async function write(screens: number): Promise<void> {
  const screen = `<section style="height: 100vh">${'<span>word </span>'.repeat(100)}</section>`;
  const chapter = `${screen.repeat(10)}<snake-game grid-size="24x16"></snake-game>`;
  document.body.innerHTML = `<p id="clock"></p>${chapter.repeat(screens / 10)}`;
  await painted();
}

/** Changes a text at the top of the page, each time in a task of its own. */
export async function change(times: number): Promise<void> {
  for (let count = 0; count < times; count++) {
    document.querySelector('#clock')?.replaceChildren(`${count}`);
    await new Promise((resolve) => setTimeout(resolve));
  }
  await painted();
}

export { painted };
