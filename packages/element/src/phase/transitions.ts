// Every way from one phase to another. A happening that a phase does not list changes nothing.
import { acceptsPresses } from './controls.js';
import {
  arrive,
  asItStands,
  askPageToStart,
  end,
  endWait,
  getReady,
  isReadyTurn,
  keepResult,
  notePeak,
  pauseFor,
  play,
  ready,
  setOff,
  showResultAfresh,
  type Moment,
} from './entering.js';
import { standingOf, type Phase } from './phase.js';
import { isInView } from './situation.js';

export type Happening =
  // The player.
  | 'playPressed'
  | 'newGamePressed'
  | 'turnMade'
  | 'tookOver'
  | 'boardTouched'
  // The player or the page's script.
  | 'startAsked'
  | 'pauseAsked'
  | 'resumeAsked'
  // The page's script.
  | 'scriptSteered'
  | 'autostartTurnedOn'
  // The surroundings.
  | 'sightChanged'
  | 'sightLost'
  | 'sightRegained'
  | 'focusLost'
  | 'focusGained'
  | 'autostartDue'
  | 'waitOver'
  // The game.
  | 'gameRemade'
  | 'gameSwapped'
  | 'gameJumped'
  | 'lifeLost'
  | 'gameEnded';

type Rules<From> = Partial<Record<Happening, (moment: Moment, phase: From) => Phase | false>>;

const table: { [Name in Phase['name']]: Rules<Extract<Phase, { name: Name }>> } = {
  ready: {
    playPressed: askPageToStart,
    newGamePressed: askPageToStart,
    turnMade: askPageToStart,
    startAsked: setOff,
    autostartDue: (moment) => play(moment, moment.driver.kind === 'person' && !moment.hasFocus),
    autostartTurnedOn: () => ready(true),
    // A press is the player's to finish, not for `autostart` to cut short.
    boardTouched: ({ driver }) => driver.kind === 'person' && ready(false),
    gameRemade: () => false,
  },
  held: {
    turnMade: ({ gesture = {} }, phase) => ({ ...phase, gesture }),
    gameRemade: (_, phase) => ({ ...phase, behind: ready(false) }),
    startAsked: (moment, { behind, gesture }) =>
      behind.name === 'ready' && setOff({ ...moment, gesture }),
    pauseAsked: letGoFor('pauseAsked'),
    resumeAsked: letGoFor('resumeAsked'),
    // The page may have held the start back to ask for something, such as a name.
    focusLost: letGoFor('focusLost'),
    waitOver: (moment, { behind }) =>
      standingOf(behind) === 'playing' ? getReady(moment) : behind,
  },
  gettingReady: {
    turnMade: (moment, phase) => isReadyTurn(moment, phase) && endWait(moment),
    scriptSteered: endWait,
    waitOver: endWait,
    newGamePressed: askPageToStart,
    pauseAsked: pauseFor('request'),
    sightLost: pauseFor('sight'),
    focusLost: pauseFor('focus'),
    sightChanged: notePeak,
  },
  playing: {
    tookOver: setOff,
    lifeLost: getReady,
    newGamePressed: askPageToStart,
    pauseAsked: pauseFor('request'),
    sightLost: pauseFor('sight'),
    focusLost: (moment) => moment.driver.kind === 'person' && pauseFor('focus')(moment),
    focusGained: (_, phase) => ({ ...phase, isUnclaimed: false }),
    sightChanged: (moment, phase) =>
      (moment.driver.kind !== 'person' || isInView(moment)) && notePeak(moment, phase),
  },
  paused: {
    playPressed: setOff,
    turnMade: setOff,
    tookOver: setOff,
    resumeAsked: setOff,
    newGamePressed: askPageToStart,
    // Asking for a pause that has already begun makes it last.
    pauseAsked: pauseFor('request'),
    focusGained: (moment, { cause }) =>
      !!moment.settings.resumeOnFocus &&
      cause !== 'request' &&
      isInView(moment) &&
      setOff({ ...moment, gesture: { needsMoment: true } }),
  },
  justEnded: {
    // A steering key or a swipe is swallowed, and makes the result stay longer.
    turnMade: keepResult,
    playPressed: (moment) => acceptsPresses(moment, moment.now) && askPageToStart(moment),
    newGamePressed: askPageToStart,
    waitOver: (_, { endedAt }) => ({ name: 'ended', endedAt }),
    sightRegained: showResultAfresh,
  },
  ended: {
    playPressed: askPageToStart,
    newGamePressed: askPageToStart,
    turnMade: askPageToStart,
    sightRegained: showResultAfresh,
  },
};

/** What holds in every phase that does not say otherwise. */
const inAnyPhase: Rules<Phase> = {
  gameRemade: arrive,
  gameSwapped: arrive,
  gameJumped: (moment) => asItStands(moment, false),
  gameEnded: end,
};

/** The phase after a happening. It is the same object if nothing changes. */
export function nextPhase(happening: Happening, moment: Moment): Phase {
  const { phase, driver } = moment;
  const rule = (table[phase.name] as Rules<Phase>)[happening];
  if (!rule) return inAnyPhase[happening]?.(moment, phase) || phase;
  const next = rule(moment, phase) || phase;
  // Only the page starts, pauses and resumes a game that it runs.
  return driver.kind === 'attached' && standingOf(next) !== standingOf(phase) ? phase : next;
}

/** Ends a hold, and lets what was behind it take the happening. */
function letGoFor(happening: Happening) {
  return (moment: Moment, { behind }: { behind: Phase }) =>
    nextPhase(happening, { ...moment, phase: behind });
}
