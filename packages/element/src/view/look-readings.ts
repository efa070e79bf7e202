import type { Report } from '../events/dispatch.js';
import type { Look, LookReading } from '../modes/look.js';
import { lookOf } from '../modes/registry.js';
import type { Situation } from '../phase/situation.js';

/** A look that has thrown is reported once, and not on each frame. */
const faulty = new WeakSet<Look>();

/** What the looks of a game's modes add to the HUD. */
export function lookReadingsOf({ driver, settings }: Situation, report: Report): LookReading[] {
  const { game } = driver;
  if (settings.given.hud?.length === 0) return [];
  return (game.options.modes ?? []).flatMap(({ name }) => {
    const look = lookOf(name);
    try {
      const readings = look.readings?.({ game, state: game.modeState(name) }) ?? [];
      return readings.map(({ label, value }) => ({ label, value }));
    } catch (error) {
      if (!faulty.has(look))
        report(
          'mode',
          error,
          `The readings of "${name}" must give a list of { label, value }: ${String(error)}`,
        );
      faulty.add(look);
      return [];
    }
  });
}
