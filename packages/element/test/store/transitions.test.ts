// @vitest-environment node
import { createGame } from '@snake/core';
import { expect, it } from 'vitest';
import { createRig, inFull, part, recording, type Rig } from './rig.js';

const attachable = () => createGame({ cols: 8, rows: 8, food: 0 });

/** The words that a row is written in. A number waits that many milliseconds. */
const acts: Record<string, (rig: Rig) => unknown> = {
  start: (rig) => rig.call('start'),
  pause: (rig) => rig.call('pause'),
  resume: (rig) => rig.call('resume'),
  restart: (rig) => rig.call('restart'),
  reset: (rig) => rig.call('reset'),
  restore: (rig) => rig.call('restore', attachable().snapshot()),
  attach: (rig) => rig.call('attach', attachable()),
  detach: (rig) => rig.call('detach'),

  space: ({ intents }) => intents.toggle('control'),
  tap: ({ intents }) => intents.tap(),
  'new-game': ({ intents }) => intents.newGame('tap'),
  right: ({ intents }) => intents.steer('right'),
  focus: (rig) => rig.note('Focus', true),
  blur: (rig) => rig.note('Focus', false),
  alone: (rig) => rig.note('Solitude', true),
  crowded: (rig) => rig.note('Solitude', false),
  show: (rig) => rig.note('Sight', inFull),
  cut: (rig) => rig.note('Sight', part(0.8)),
  sliver: (rig) => rig.note('Sight', part(0.2)),
  hide: (rig) => rig.note('Sight', part(0)),
  still: (rig) => rig.note('Stillness', true),

  autoplay: (rig) => rig.set({ autoplay: true }),
  autostart: (rig) => rig.set({ autostart: true }),
  replay: (rig) => rig.set({ playback: recording() }),
  'short-replay': (rig) => rig.set({ playback: recording(2) }),
  'no-replay': (rig) => rig.set({ playback: undefined }),
  'reset-after': (rig) => rig.set({ resetAfter: 1000 }),
  'time-limit': (rig) => rig.set({ rules: { maxTicks: 1 } }),
  refocusing: (rig) => rig.set({ resumeOnFocus: true }),
  holding: (rig) => (rig.listen = (type) => type !== 'before-start'),
  'no-turns': (rig) => (rig.listen = (type) => type !== 'turn'),
};

// What happens | the events | the status and tick after it.
const table = `
  start 250                           | start                          | playing 2
  start pause 250                     | start pause                    | paused 0
  start pause resume 250              | start pause resume             | playing 2
  start 1000                          | start end                      | over 4
  start 250 restart                   | start start                    | playing 0
  start 250 reset                     | start                          | ready 0
  start 250 restore                   | start                          | ready 0
  reset-after start 1499              | start end                      | over 4
  reset-after start 1500              | start end                      | ready 0

  space 250                           | before-start start             | playing 2
  tap 1400                            | before-start start             | playing 0
  tap 1750                            | before-start start             | playing 2
  tap right 250                       | before-start start             | playing 2
  tap pause resume 250                | before-start start pause resume | playing 2
  no-turns right                      |                                | ready 0
  start 500 499 space                 | start end                      | over 4
  start 500 500 space                 | start end before-start start   | playing 0
  time-limit start 125 900 right      | start end                      | over 1
  time-limit start 125 1800 right 400 right | start end                | over 1
  time-limit start 125 1900 right     | start end before-start start   | playing 0

  start 500 50 right 450 right 450 right 450 right 450 right 450 right | start end | over 4
  start 500 50 right 1800 right       | start end before-start start   | playing 0
  start 500 975 right                 | start end                      | over 4
  start 500 1000 right                | start end before-start start   | playing 0
  reset-after start 500 400 right 400 right 400 right 400 right 400 right | start end | over 4
  reset-after start 500 400 right 1475 | start end                     | ready 0
  reset-after start 500 hide 5000 show 975 | start end                 | over 4

  holding tap restart 1475            | before-start start             | playing 0
  holding tap restart 1750            | before-start start             | playing 2
  holding tap right restart 250       | before-start start             | playing 2
  holding start 250 new-game 1000     | start before-start             | playing 2
  holding space 600 space 200 restart | before-start start             | playing 0
  holding space 5000 space            | before-start before-start      | ready 0
  holding space reset space           | before-start before-start      | ready 0
  holding space blur space            | before-start before-start      | ready 0

  focus start blur 250                | start pause                    | paused 0
  focus start blur focus              | start pause                    | paused 0
  refocusing focus start blur focus 1475 | start pause resume          | playing 0
  refocusing focus start blur focus 1750 | start pause resume          | playing 2
  refocusing focus start pause blur focus | start pause                | paused 0
  start hide show 250                 | start pause                    | paused 0
  start cut                           | start pause                    | paused 0
  cut start 250                       | start                          | playing 2
  hide start 250                      | start                          | playing 0
  hide start sliver 250               | start                          | playing 0
  hide start sliver cut show 250      | start                          | playing 2
  sliver space 1750                   | before-start start             | playing 2
  start cut right 1475                | start pause resume             | playing 0
  hide space right tap                |                                | ready 0

  autostart 250                       |                                | ready 0
  autostart focus 250                 | start                          | playing 2
  autostart alone 250                 | start                          | playing 2
  autostart alone crowded             | start pause                    | paused 0
  autostart alone focus crowded       | start                          | playing 0
  cut focus autostart                 |                                | ready 0
  cut focus autostart show            | start                          | playing 0
  autostart focus reset               | start                          | ready 0

  autoplay 250                        | start                          | playing 2
  autoplay focus blur sliver 250      | start                          | playing 2
  autoplay hide show                  | start pause resume             | playing 0
  autoplay pause hide show            | start pause                    | paused 0
  still autoplay                      |                                | ready 0
  autoplay still                      | start pause                    | paused 0
  autoplay 250 tap                    | start before-start start       | playing 0
  autoplay right 1000                 | start end                      | over 4
  start autoplay 1000                 | start end                      | over 4

  replay                              |                                | ready 0
  replay space 1000                   | start end                      | over 4
  replay right                        |                                | ready 0
  replay autostart 250                | start                          | playing 2
  replay autoplay 500 1500            | start end start                | playing 0
  short-replay start 1000             | start pause                    | paused 2
  start 250 replay no-replay          | start pause                    | paused 2
  autoplay replay no-replay           | start pause start pause resume | playing 0

  attach start restart reset pause 250 |                               | ready 0
  attach space                        | before-start                   | ready 0
  start 250 attach 250 detach         | start pause                    | paused 2
  autoplay attach detach              | start pause resume             | playing 0
`;

const rows = table
  .split('\n')
  .filter((line) => line.trim())
  .map((line) => line.split('|').map((cell) => cell.trim()));

it.each(rows)('%s', (steps, events, end) => {
  const rig = createRig();
  for (const step of steps.split(' ')) {
    if (/^\d/.test(step)) rig.wait(Number(step));
    else acts[step](rig);
  }
  const { status } = rig;
  const { game } = rig.driver;
  expect([rig.told.join(' '), `${status} ${game.tick}`]).toEqual([events, end]);
});

it('stops listeners that would call each other for ever, and goes on working', () => {
  const rig = createRig();
  const errors: Error[] = [];
  rig.listen = (type) => {
    try {
      if (type === 'start') rig.call('restart');
    } catch (error) {
      errors.push(error as Error);
    }
  };
  rig.call('start');
  rig.call('pause');
  expect([errors.length, errors[0].message, rig.status]).toEqual([
    1,
    expect.stringContaining('for ever'),
    'paused',
  ]);
});
