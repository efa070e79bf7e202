import type { Cell, ModeContext } from '../../index.js';

export function buildWall(
  { edit, emit }: Pick<ModeContext<unknown, never>, 'edit' | 'emit'>,
  cell: Cell,
): void {
  edit({ type: 'add-wall', cell });
  emit('build', { cell });
}
