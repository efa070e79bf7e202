import { needs, sendKeys } from '@snake/tooling/commands';
import { expect } from 'chai';
import type { SnakeGame } from '../../src/index.js';
import {
  click,
  clickBoard,
  corridor,
  details,
  eventTypes,
  find,
  frames,
  mount,
  nextMove,
  press,
  recordGame,
  render,
  stepToEnd,
  still,
  stub,
  textOf,
  until,
  useFakeClock,
  wait,
} from './player.js';

beforeEach(useFakeClock);

/** The colour on the canvas at the middle of a cell. */
function colorAt(element: SnakeGame, x: number, y: number): string {
  const canvas = find<HTMLCanvasElement>(element, 'canvas');
  const cell = canvas.width / element.game.cols;
  const { data } = canvas.getContext('2d')!.getImageData((x + 0.5) * cell, (y + 0.5) * cell, 1, 1);
  return data.slice(0, 3).join();
}

const states = (element: SnakeGame) =>
  ['ready', 'playing', 'paused', 'over', 'won'].filter((name) =>
    element.matches(`:state(${name})`),
  );

describe('a game', () => {
  it('is started with real keys, eats, dies and restarts, and the canvas shows it', async () => {
    const [board, snake, food] = ['255,255,255', '0,0,255', '255,0,0'];
    const element = await mount(
      `seed="119" grid-size="8" speed="4" style="--snake-board: #fff; --snake-checker: #fff;
       --snake-body: #00f; --snake-food: #f00"`,
    );
    await until(() => colorAt(element, 3, 4) === snake);
    const [meal] = element.game.food;
    expect(meal).to.include({ x: 4, y: 1 });
    expect([colorAt(element, 4, 1), colorAt(element, 4, 3)]).to.eql([food, board]);

    await press('Tab', 'ArrowUp');
    while (!element.game.result) await wait(element.game.tickMs);
    expect(textOf(element, '.overlay')).to.equal(
      'Game over You hit the edge Score 1 New best! Play again',
    );
    expect(textOf(element, '[part=hud]')).to.equal('Score 1Best 1');
    await until(() => colorAt(element, 4, 2) === snake && colorAt(element, 3, 4) === board);

    element.addEventListener('snake-start', () => element.pause());
    await wait(500);
    await press('Space');
    expect(eventTypes()).to.eql([
      'before-start',
      'start',
      'eat',
      'end',
      'before-start',
      'start',
      'pause',
    ]);
    await until(() => colorAt(element, 3, 4) === snake && colorAt(element, 4, 1) === food);
    expect(colorAt(element, 4, 0)).to.equal(board);
    expect(textOf(element, '[part=hud]')).to.equal('Score 0Best 1');
  });

  it('has one state and one slot for its status', async () => {
    const slots = ['ready', 'paused', 'end'].map((name) => `<p slot="${name}">${name}</p>`);
    const element = await mount(`${corridor} speed="0.1"`, slots.join(''));
    const seen = [];
    for (const act of [
      () => {},
      () => element.start(),
      () => element.pause(),
      () => (element.resume(), stepToEnd(element)),
    ]) {
      act();
      seen.push([
        ...states(element),
        ...[...element.children].filter((p) => p.clientHeight).map((p) => p.slot),
      ]);
    }
    expect(seen).to.eql([['ready', 'ready'], ['playing'], ['paused', 'paused'], ['won', 'end']]);
  });
});

describe('clicks', () => {
  it('on the board start, pause and resume', async () => {
    const element = await mount(still);
    // At different places, so that no two are a double click.
    for (const x of [0.06, 0.94, 0.06]) await click(find(element, '.board'), x, 0.06);
    expect(eventTypes()).to.eql(['before-start', 'start', 'pause', 'resume']);
  });

  it('that only bring focus never pause', async () => {
    const element = await mount(`${still} autostart`);
    await clickBoard(element);
    expect(element.game.status).to.equal('playing');
    await press('Space');
    expect(element.game.status).to.equal('paused');
  });

  it("on the game's buttons act once, and leave the keys with the game", async () => {
    const element = await mount(`${still} sound`);
    await click(find(element, '.overlay button'));
    await click(find(element, '[aria-label=Pause]'));
    await click(find(element, '.overlay button'));
    await click(find(element, '[aria-label=Mute]'));
    await press('ArrowUp');
    expect(nextMove(element)).to.equal('up');
    await press('Space');
    expect(eventTypes()).to.eql(['before-start', 'start', 'pause', 'resume', 'mute', 'pause']);
  });

  it("and keys in the page's slotted form are the form's", async () => {
    const element = await mount(still, '<label slot="ready">Name <input></label>');
    await click(element.querySelector('label')!, 0.05);
    await sendKeys({ type: 'was d' });
    expect([element.querySelector('input')!.value, element.game.status]).to.eql(['was d', 'ready']);
  });

  it("on the page's slotted start button hand the keys to the game", async () => {
    const element = await mount(still, '<button slot="ready">Go</button>');
    element.querySelector('button')!.onclick = () => element.start();
    await click(element.querySelector('button')!);
    await frames();
    await press('ArrowDown');
    expect([eventTypes(), nextMove(element)]).to.eql([['start'], 'down']);
  });
});

describe('the end of a game', () => {
  it('outlasts a press at the moment of death, but not a fresh one', async () => {
    const element = await mount(still);
    element.focus();
    stepToEnd(element);
    await press('ArrowUp', 'Space');
    await clickBoard(element);
    expect(element.game.status).to.equal('over');
    await wait(600);
    await press('Space');
    expect(element.game.status).to.equal('playing');
  });

  it('outlasts a key that stays down', async function () {
    needs(this, 'heldKeys');
    const element = await mount(still);
    element.focus();
    await sendKeys({ down: 'ArrowUp' });
    stepToEnd(element);
    await wait(600);
    await sendKeys({ down: 'ArrowUp' });
    await sendKeys({ up: 'ArrowUp' });
    expect(element.game.status).to.equal('over');
  });
});

describe('losing focus', () => {
  const beside = (attributes: string) =>
    render(`<input><snake-game ${still} ${attributes}></snake-game>`);
  const leave = () => click(document.querySelector('input')!);

  it("pauses a person's game, which then waits", async () => {
    const element = await beside('');
    await clickBoard(element);
    await leave();
    element.focus();
    expect(element.game.status).to.equal('paused');
  });

  it('does not pause autoplay or a replay', async () => {
    for (const attributes of ['autoplay', `autostart replay="${recordGame().replay}"`]) {
      (await beside(attributes)).focus();
      await leave();
    }
    expect(eventTypes()).to.include('start').and.not.include('pause');
  });

  it('pauses sprint until a click brings it back, unless the player paused', async () => {
    const element = await beside('preset="sprint"');
    await clickBoard(element);
    await leave();
    await clickBoard(element);
    await press('Space');
    await leave();
    element.focus();
    expect(eventTypes().slice(1)).to.eql(['start', 'pause', 'resume', 'pause']);
  });
});

describe("a preset's button", () => {
  it('restarts sprint at any time', async () => {
    const element = await mount(`${still} preset="sprint"`);
    element.step();
    await click(find(element, '[part=hud] button'));
    expect(element.game).to.include({ status: 'playing', tick: 0 });
  });

  it('stops and starts fullpage, which starts by itself', async () => {
    const element = await mount(`${still} preset="fullpage"`);
    const button = find(element, '[part=hud] button');
    await until(() => button.innerText.trim() === 'Stop');
    await click(button);
    expect(button.innerText.trim()).to.equal('Start');
    await click(button);
    expect(eventTypes()).to.eql(['start', 'pause', 'resume']);
  });
});

describe("a replay's controls", () => {
  it('seek with the mouse and the keys, and play with Space', async () => {
    const element = await mount(`replay="${recordGame().replay}"`);
    await click(find(element, 'input'));
    const { tick } = element.game;
    expect(tick).to.be.within(28, 32);
    await press('ArrowLeft');
    expect([element.game.tick, ...states(element)]).to.eql([tick - 1, 'paused']);
    const { x, y } = element.game.snakes[0].segment(1)!;
    element.style.setProperty('--snake-body', '#010203');
    await until(() => colorAt(element, x, y) === '1,2,3');

    element.focus();
    await press('Space');
    await wait(1000);
    expect(details('end')).to.have.length(1);
  });
});

describe('sound', () => {
  let notes: number[];
  let contexts: AudioContext[];

  beforeEach(() => {
    [notes, contexts] = [[], []];
    const { start } = AudioScheduledSourceNode.prototype;
    stub(AudioScheduledSourceNode.prototype, 'start', function (this: OscillatorNode, at: number) {
      notes.push(this.frequency.value);
      start.call(this, at);
    });
    stub(
      window,
      'AudioContext',
      class extends AudioContext {
        constructor() {
          super();
          contexts.push(this);
        }
      },
    );
  });

  it('makes no audio object while it is off', async () => {
    const element = await mount(`${corridor} speed="0.1"`);
    await clickBoard(element);
    stepToEnd(element);
    expect([contexts, find(element, '[aria-label=Mute]')]).to.eql([[], null]);
  });

  it('plays for a start and a bite, until it is muted', async () => {
    const element = await mount(`${corridor} speed="0.1" sound`);
    expect(contexts).to.eql([]);
    await clickBoard(element);
    const afterStart = notes.length;
    element.step();
    const afterBite = notes.length;
    expect(afterStart).to.be.within(1, afterBite - 1);

    await click(find(element, '[aria-label=Mute]'));
    element.step();
    expect(find(element, '[aria-label=Mute]').ariaPressed).to.equal('true');
    expect([notes.length, contexts.length]).to.eql([afterBite, 1]);
    element.remove();
    await until(() => contexts[0].state === 'closed');
  });
});
