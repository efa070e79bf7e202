import type { SnakeGame, Stage } from '@snake/element';
import { pressIn } from './buttons.js';
import { embed, painted } from './embed.js';

/** How some stages are given, and how many. */
export interface Series {
  readonly way: 'children' | 'property' | 'journey';
  readonly count: number;
}

type Steps = Record<string, () => unknown>;

const MODES = ['none', 'walls', 'night', 'magnet walls'];

/** A stage of 17 by 15 that is won on its first tick. */
const stageAt = (index: number): Stage => ({
  name: `Room ${index + 1}`,
  mode: MODES[index % MODES.length],
  map: Array.from({ length: 15 }, (_, y) => (y === 7 ? '....>*' : '#').padEnd(17, '.')).join(' '),
  rules: { legend: { '*': 'apple' } },
  speed: '16ms',
  targetScore: 1,
  par: '20s',
});

const tagOf = (stage: Stage) => Object.assign(document.createElement('snake-stage'), stage);

const childSteps = (element: SnakeGame, stages: Stage[]): Steps => ({
  'Setting them one by one, as a parser does': async () => {
    for (const stage of stages) {
      element.append(tagOf(stage));
      await Promise.resolve();
      await element.updateComplete;
    }
  },
  'Setting them': () => element.replaceChildren(...stages.map(tagOf)),
  'Changing one': () => element.lastElementChild?.setAttribute('lives', '2'),
});

const propertySteps = (element: SnakeGame, stages: Stage[]): Steps => ({
  'Setting them': () => (element.stages = stages),
  'Changing one': () => (element.stages = stages.with(-1, { ...stages.at(-1), lives: 2 })),
});

const settingSteps = (element: SnakeGame): Steps => ({
  'Changing the theme': () => (element.theme = 'dark'),
  'Changing a rule': () => (element.lives = 3),
  'Reading `game` 1,000 times': () => Array.from({ length: 1000 }, () => element.game),
});

async function win(element: SnakeGame): Promise<void> {
  const stars = await new Promise((resolve) => {
    element.addEventListener('snake-end', ({ detail }) => resolve(detail.stage?.stars));
    element.start();
  });
  if (!stars) throw new Error('The stage was not won');
}

function stepsOf(element: SnakeGame, { way, count }: Series): Steps {
  const press = (name: string) => () => pressIn(element, [name]);
  if (way === 'journey')
    return {
      'Setting them': () => (element.menu = 'journey'),
      ...settingSteps(element),
      'Opening their list': press('Menu'),
      'Picking one': press('1. Classic'),
    };
  const stages = Array.from({ length: count }, (_, index) => stageAt(index));
  return {
    ...(way === 'children' ? childSteps : propertySteps)(element, stages),
    ...settingSteps(element),
    'Winning one': () => win(element),
    'Going to the next': () => element.reset(),
    'Opening their list': press('Stages'),
    'Picking one': press('1. Room 1'),
  };
}

let steps: Steps;

/** Shows a tag with no stages yet, and names the steps to take with it, in order. */
export async function open(series: Series): Promise<string[]> {
  document.body.replaceChildren();
  localStorage.clear();
  // The journey opens on its second stage, so that picking the first is a change.
  localStorage.setItem('snake-game:journey:1', '[["meadow",[3,12]]]');
  steps = stepsOf(embed(document.body, 600), series);
  await painted();
  return Object.keys(steps);
}

export async function take(step: string): Promise<void> {
  await steps[step]?.();
  await painted();
}
