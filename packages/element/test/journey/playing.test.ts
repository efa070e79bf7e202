import { verifyReplay } from '@snake/core';
import { expect, it, vi } from 'vitest';
import { journey } from '../../src/arcade/journey/stages.js';
import '../arcade/clock.js';
import { choose, details, log, mount } from '../arcade/patron.js';
import { followRun } from './following.js';
import { rulesOf } from './rules.js';

it('earns three stars in each stage, from the menu to the last card', async () => {
  const element = await mount('menu motion="step"');
  await choose(element, 'Journey', '1. Classic');
  for (const [index, stage] of journey.entries()) {
    if (index) await choose(element, 'Next stage');
    await vi.advanceTimersByTimeAsync(0);
    await followRun(element, stage);
    const { stage: result, replay } = details('end')[index];
    expect(result, stage.name).toMatchObject({ index, stars: 3 });
    expect(verifyReplay(replay, rulesOf(stage)), stage.name).toMatchObject({ ok: true });
  }
  expect(log.warnings).toEqual([]);
});
