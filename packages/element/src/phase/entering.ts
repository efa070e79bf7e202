// What each phase starts with, for the table in `transitions.ts`.
import { isDemo, isSteered } from '../drivers/driver.js';
import type { Loss, Occasion, PauseCause, Phase } from './phase.js';
import { isInView, peakShareOf, type Situation } from './situation.js';

/** The situation in which something happens. */
export interface Moment extends Situation, Occasion {
  readonly now: number;
}

/** How long a start that the page holds back keeps the player from asking for another. */
const HOLD_MS = 5000;
const GET_READY_MS = 1500;
/** A turn that comes this soon after a crash was meant to avoid it. */
const LATE_TURN_MS = 400;
/** How long steering is swallowed after a lone player's own crash, unless they go on steering. */
const GLANCE_MS = 1000;
/** How long the card shows to a player who was still steering. */
const READING_MS = 1500;
/** A player who has not steered for this long has stopped. */
const STOPPED_MS = 500;

export function ready(mayAutostart: boolean): Phase {
  return { name: 'ready', mayAutostart };
}

export function askPageToStart({ phase, gesture = {}, now }: Moment): Phase {
  const behind = phase.name === 'ready' ? ready(false) : phase;
  return { name: 'held', gesture, behind, until: now + HOLD_MS };
}

export function setOff(moment: Moment): Phase {
  const needsMoment = moment.gesture?.needsMoment && moment.driver.kind === 'person';
  return needsMoment ? getReady(moment) : play(moment);
}

export function getReady({ sight, now, loss }: Moment): Phase {
  return { name: 'gettingReady', peakShare: sight?.share ?? 0, until: now + GET_READY_MS, loss };
}

/** After a lost life, the wait is for the one who lost it, and for a turn that they mean. */
export function isReadyTurn(
  { gesture, now }: Moment,
  { loss, until }: { loss?: Loss; until: number },
): boolean {
  const waitedMs = now - (until - GET_READY_MS);
  return !loss || (gesture?.turn?.player === loss.player && waitedMs >= LATE_TURN_MS);
}

/** What shows now is the view that play may not slip from, unless a script has begun it unseen. */
export function play(moment: Moment, isUnclaimed?: boolean): Phase {
  const { gesture, driver, sight } = moment;
  const isSeen = !!gesture || driver.kind !== 'person' || isInView(moment);
  return { name: 'playing', peakShare: isSeen ? (sight?.share ?? 0) : 0, isUnclaimed };
}

export function endWait({ phase }: Moment): Phase {
  return { name: 'playing', peakShare: peakShareOf(phase) };
}

export function notePeak<Going extends { peakShare: number }>({ sight }: Moment, phase: Going) {
  return !!sight && sight.share > phase.peakShare && { ...phase, peakShare: sight.share };
}

export function pauseFor(cause: PauseCause) {
  return ({ phase }: Moment): Phase => ({ name: 'paused', cause, peakShare: peakShareOf(phase) });
}

export function end({ driver, settings, now }: Moment): Phase {
  if (!isSteered(driver)) return { name: 'ended', endedAt: now };
  // Time, or somebody else's crash, ends a game under a player who is still steering.
  const { seats, game } = driver;
  const isSurprise = seats.length > 1 || seats.some((player) => game.snakes[player]?.alive);
  const waitMs = isSurprise ? settings.lingerMs + READING_MS : GLANCE_MS;
  return { name: 'justEnded', endedAt: now, until: now + Math.max(waitMs, settings.guardMs) };
}

/** `reset-after` counts again, so that it wipes no result that was out of sight. */
export function showResultAfresh({ now }: Moment): Phase {
  return { name: 'ended', endedAt: now };
}

/** The result stays until a player who is still steering has stopped, and has had time to read it. */
export function keepResult({ settings, now }: Moment, { endedAt }: { endedAt: number }): Phase {
  const until = Math.max(endedAt + settings.lingerMs + READING_MS, now + STOPPED_MS);
  return { name: 'justEnded', endedAt, until, isStillSteered: true };
}

/** The phase of a game that has just come on show. One that plays for nobody goes on by itself. */
export function arrive(moment: Moment): Phase {
  return asItStands(moment, isDemo(moment.driver, moment.settings));
}

export function asItStands({ driver: { status }, now }: Moment, goesOn: boolean): Phase {
  if (status === 'ready') return ready(goesOn);
  if (status === 'playing') return { name: 'playing', peakShare: 0 };
  if (status === 'paused')
    return { name: 'paused', cause: goesOn ? 'sight' : 'request', peakShare: 0 };
  return { name: 'ended', endedAt: now };
}
