// The page inside a frame on another origin. Its hash is its markup, and it answers any message.
import '@snake/element';

document.body.style.margin = '0';
document.body.innerHTML = decodeURIComponent(location.hash.slice(1));

addEventListener('message', ({ ports: [port] }) => {
  const { game } = document.querySelector('snake-game')!;
  const next = game.clone();
  next.step();
  port.postMessage({ status: game.status, tick: game.tick, nextMove: next.snakes[0].direction });
});
