import { parseMap } from './map.js';
import { checkOptions } from './schema.js';

/**
 * Throws a `SnakeError` for an option that is wrong or unknown. It judges each one by itself, but
 * `map` with its `legend`. It builds no board, so `createGame` may still find that two do not fit together.
 */
export function validateOptions(options: unknown): void {
  const { map, legend, modes } = checkOptions(options);
  const ofModes = modes?.find((mode) => mode.options?.legend)?.options?.legend;
  if (map !== undefined) parseMap(map, legend ?? ofModes);
}
