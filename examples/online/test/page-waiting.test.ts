// Pages that could leave a person waiting, or in the dark.
import { expect, onTestFinished, test } from 'vitest';
import { startLine } from './network.js';
import { open, serve, smallPhone } from './pages.js';
import { create, dismissPlayers, join, until } from './player.js';

test('a lone host who is offline for long is back with no press, and hears why they are out', async () => {
  const line = await startLine((await serve()).url);
  onTestFinished(line.close);
  const { page, enter, press, sees } = await open(line.url, smallPhone);
  await enter('Ada');
  await press('Walls');
  await sees('Every second food builds a wall');
  const link = page.url();
  await press('Zen');
  await press('Add a bot');
  await press('Start now');
  await sees('Get ready');

  line.set('cut');
  await sees('The connection is lost');
  line.set('up');
  await sees('Out: you were offline for 15 seconds');
  await press('Remove');
  await sees('Invite a friend, or add a bot');
  await sees('Every second food builds a wall');
  expect(page.url()).toBe(link);

  // The second click of a double click finds another button.
  await press('Add a bot');
  await page.getByRole('button', { name: 'Start now' }).dispatchEvent('click', { detail: 2 });
  await press('3 lives');
  await page.getByRole('button', { name: '3 lives', pressed: true }).waitFor();
  expect(await page.locator('.headline p').innerText()).toBe(
    'Out: you were offline for 15 seconds.',
  );

  // A phone may also reload the page, with no way back to its old place.
  await page.evaluate(() => sessionStorage.removeItem('snake-online:token'));
  await page.reload();
  await enter('Ada');
  await sees('Out: you were offline for 15 seconds');
});

test('a latecomer sees who won, though the modes change, and then what costs them a life', async () => {
  const { url } = await serve();
  onTestFinished(() => dismissPlayers());
  const host = await create(url);
  const rival = await join(url, host);
  host.send({ type: 'toggle-mode', name: 'zen' });
  host.send({ type: 'start' });
  await until(() => host.isPlaying);

  const { page, board, enter, press, sees } = await open(
    `${url}?room=${host.room.roomId}`,
    smallPhone,
  );
  await enter('Sam');
  await sees('You play in the next round');
  host.send({ type: 'toggle-mode', name: 'zen' });
  host.send({ type: 'lives', count: 5 });
  await rival.room.leave();
  await sees('someone left or timed out');
  await board.locator('[part~=end-card]').getByText('Ada wins!').waitFor();
  // Sam has the colour that the rival still has on the board.
  await page.getByRole('heading', { name: 'Next round' }).waitFor();

  await press('I’m ready');
  await press('Not ready');
  await until(() => !host.lobby!.people[1].isReady);
  host.steersUntil = Infinity;
  host.send({ type: 'start' });
  // On a busy machine a page can fall silent and lose its snake to the bot.
  const held = page.getByText('A bot has your snake');
  await page.addLocatorHandler(held, () => page.keyboard.press('ArrowUp'), { noWaitAfter: true });
  await page.getByText(/You (hit|met) .+\. \d (lives|life) left/).waitFor();
});
