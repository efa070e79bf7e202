// Seeded modes that use every hook, verdict and edit, and follow no sense.
import { defineMode, directions, type Mode, type ModeContext, type MoveVerdict } from '@snake/core';
import fc from 'fast-check';
import { anyEdit } from './any-edit.js';
import { anyMatch, isAccepted, type Match } from './any-rules.js';

const oneIn = fc.constantFrom(1, 3, 10, 1e6);

const habits = fc.record({
  luck: fc.nat(999),
  priority: fc.constantFrom(0, 0, 1),
  twin: fc.constantFrom<Mode['twin']>(false, false, false, false, true, 'mirrored'),
  isTemporary: fc.boolean(),
  hasSnacks: fc.constantFrom(false, false, true),
  overlaps: fc.boolean(),
  forgives: fc.boolean(),
  steers: oneIn,
  judges: fc.constantFrom(4, 10, 40, 1e6),
  edits: oneIn,
});
type Habits = typeof habits extends fc.Arbitrary<infer Value> ? Value : never;

function createMode(
  {
    luck,
    priority,
    twin,
    isTemporary,
    hasSnacks,
    overlaps,
    forgives,
    steers,
    judges,
    edits,
  }: Habits,
  i: number,
): Mode {
  function meddle({
    game,
    state,
    random,
    edit,
    emit,
    freeCell,
  }: ModeContext<{ made: string[] }>): void {
    if (random(edits)) return;
    const change = anyEdit(game, random);
    try {
      state.made = [...state.made.slice(-3), edit(change)?.type ?? 'ignored'];
    } catch {
      emit('refused', { type: change.type, cell: freeCell(({ x }) => x % 4 === 0) ?? null });
    }
  }

  return defineMode({
    name: 'zyx'[i],
    version: 1,
    priority,
    twin,
    tiles: { stone: { solid: true, temporary: isTemporary }, moss: {} },
    snacks: hasSnacks ? ['apple'] : [],
    overlaps,
    state: () => ({ made: [] as string[] }),
    setup: meddle,
    steer(context, player) {
      if (context.random(steers)) return undefined;
      if (!context.random(4)) meddle(context);
      return context.random(4) ? context.game.safeMoves(player)[0] : directions[context.random(4)];
    },
    judge({ game, state }, { from, to, reason }): MoveVerdict | undefined {
      const roll =
        Math.imul(luck + state.made.length + game.tick * 31 + to.x * 7 + to.y * 131, 0x9e3779b1) >>>
        8;
      if (roll % judges) return forgives && reason ? 'pass' : undefined;
      const exit = { x: (roll >> 6) % game.cols, y: (roll >> 11) % game.rows };
      const jump = { to: game.cellAt(exit.x, exit.y) === 'portal' ? from : exit };
      return (['pass', 'enter', 'enter', jump, jump, jump, { die: 'curse' }] as const)[
        (roll >> 16) % 7
      ];
    },
    afterTick: meddle,
  });
}

export const anyMatchWithModes: fc.Arbitrary<Match> = fc
  .tuple(anyMatch, fc.noBias(fc.array(habits, { minLength: 1, maxLength: 3 })))
  .map(([match, all]) => {
    const { legend } = match.options;
    const sign = [legend?.['*'], 'stone', 'moss'][match.luck % 3];
    const options = {
      ...match.options,
      ...(legend && { legend: { '*': sign! } }),
      modes: all.map(createMode),
    };
    return { ...match, options };
  })
  .filter(({ options }) => isAccepted(options));
