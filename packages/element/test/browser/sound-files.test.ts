import { expect } from 'chai';
import { silence } from '../../../tooling/src/test-runner/silence.js';
import { registerMode, type SnakeGame } from '../../src/index.js';
import { click, delay, details, find, mount, press, stub, useFakeClock } from './player.js';

/** It is long enough to be still playing when a test looks. */
const wav = () => URL.createObjectURL(new Blob([silence(60)], { type: 'audio/wav' }));

/** Three bites, and then the edge. */
const lane = 'seed="1" map=">...\n####" length="1" food="3" speed="0.1"';
const files = (sounds: object) => `sounds='${JSON.stringify(sounds)}'`;

/** Waits for the browser's audio, while the game's clock stands still. */
async function until(condition: () => unknown): Promise<void> {
  for (let tries = 0; !condition(); tries++) {
    expect(tries, `${condition}`).to.be.below(2000);
    await delay(10);
  }
}

function runIntoEdge(element: SnakeGame): void {
  for (let tick = 0; tick < 4; tick++) element.step();
}

describe('sound files', () => {
  let voices: HTMLAudioElement[];
  let notes: number[];
  const playing = () => voices.filter(({ paused }) => !paused).map(({ src }) => src);

  async function start(attributes: string) {
    const element = await mount(attributes);
    await press('x');
    element.start();
    notes.length = 0;
    return element;
  }

  beforeEach(() => {
    useFakeClock();
    [voices, notes] = [[], []];
    stub(
      window,
      'Audio',
      class extends Audio {
        constructor(url: string) {
          super(url);
          // Firefox fails a file that it has no speaker for.
          this.volume = 0;
          voices.push(this);
        }
      },
    );
    stub(AudioScheduledSourceNode.prototype, 'start', function (this: OscillatorNode) {
      notes.push(this.frequency.value);
    });
    stub(AudioScheduledSourceNode.prototype, 'stop', () => {});
  });

  it('are fetched only once sound is on', async () => {
    const eat = wav();
    const element = await start(`${lane} ${files({ eat })}`);
    element.step();
    expect(voices).to.eql([]);
    element.sound = true;
    await until(() => voices[0]?.readyState);
    expect([voices[0].src, playing()]).to.eql([eat, []]);
  });

  it('overlap, take the place of the tunes, and stop with the mute button', async () => {
    const eat = wav();
    const element = await start(`${lane} sound ${files({ eat })}`);
    element.step();
    element.step();
    expect([playing(), notes]).to.eql([[eat, eat], []]);
    await click(find(element, '[part~=mute-button]'));
    expect(playing()).to.eql([]);
    element.step();
    expect([playing(), notes, details('error')]).to.eql([[], [], []]);
  });

  for (const [name, hush] of Object.entries({
    'muted is set': (element) => (element.muted = true),
    'sound is turned off': (element) => (element.sound = false),
    'the element is removed': (element) => element.remove(),
  }))
    it(`stop when ${name}`, async () => {
      const element = await start(`${lane} sound ${files({ eat: wav() })}`);
      element.step();
      expect(playing()).to.have.length(1);
      hush(element);
      await element.updateComplete;
      expect(playing()).to.eql([]);
    });

  it('play for a win, a lost life and a death', async () => {
    const sounds = { win: wav(), respawn: wav(), die: wav() };
    const element = await start(`${lane} sound rules='{"targetScore":1}' ${files(sounds)}`);
    element.step();
    expect(playing()).to.eql([sounds.win]);
    Object.assign(element, { rules: { lives: 2 }, food: 0 });
    element.restart();
    runIntoEdge(element);
    expect(playing()).to.eql([sounds.win, sounds.respawn]);
    runIntoEdge(element);
    expect(playing()).to.eql(Object.values(sounds));
  });

  it('leave a lost life its built-in tune', async () => {
    const element = await start(
      `map=">...\n####" length="1" food="0" speed="0.1" sound rules='{"lives":2}'`,
    );
    runIntoEdge(element);
    expect(notes).to.not.eql([]);
  });

  it("come from a mode's look, unless the page has its own", async () => {
    const [ding, dong, own] = [wav(), wav(), wav()];
    const afterTick = ({ emit }) => ['ding', 'dong'].forEach((name) => emit(name));
    registerMode({ name: 'bells', version: 1, afterTick }, { sounds: { ding, dong } });
    const element = await start(`speed="0.1" food="0" sound mode="bells" ${files({ dong: own })}`);
    element.step();
    expect(playing()).to.have.members([ding, own]);
  });

  it('give one error and the built-in tune if they fail, however often they are used', async () => {
    const broken = URL.createObjectURL(new Blob(['no audio']));
    const element = await mount(`${lane} sound ${files({ eat: broken, win: broken })}`);
    await until(
      () => voices.length && voices.every(({ error }) => error) && details('error').length,
    );
    element.parentElement!.append(element);
    await element.updateComplete;
    await press('x');
    element.start();
    notes.length = 0;
    element.step();
    expect(notes).to.eql([659, 988]);
    await element.updateComplete;
    expect(details('error').map(({ attribute, value }) => [attribute, value])).to.eql([
      ['sounds', broken],
    ]);
  });

  it('are unlocked by a gesture where each element needs one, with the tune until then', async () => {
    // This is Safari's rule.
    const unlocked = new Set();
    const { play } = HTMLMediaElement.prototype;
    stub(HTMLMediaElement.prototype, 'play', function () {
      if (window.event?.type === 'keydown') unlocked.add(this);
      return unlocked.has(this)
        ? play.call(this)
        : Promise.reject(new DOMException('', 'NotAllowedError'));
    });
    const element = await start(`${lane} sound`);
    const eat = wav();
    element.sounds = { eat };
    element.step();
    await until(() => notes.length);
    await press('x');
    element.step();
    expect([playing(), notes, details('error')]).to.eql([[eat], [659, 988], []]);
  });
});

describe('muted', () => {
  it('is kept if it was set before the tag was upgraded', async () => {
    const template = document.createElement('template');
    template.innerHTML = '<snake-game sound></snake-game>';
    const element = Object.assign(template.content.querySelector('snake-game')!, { muted: true });
    (await mount()).replaceWith(element);
    await element.updateComplete;
    expect(find(element, '[part~=mute-button]').ariaPressed).to.equal('true');
    await click(find(element, '[part~=mute-button]'));
    expect([element.muted, details('mute')]).to.eql([false, [{ muted: false }]]);
  });
});
