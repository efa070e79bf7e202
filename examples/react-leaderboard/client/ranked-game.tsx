import type { SnakeEndDetail, SnakeGame } from '@snake/element';
import { useRef, type Ref } from 'react';
import { leagues, type League } from '../shared/contract.js';
import { fetchSeed } from './api.js';
import type { Message } from './messages.js';

/** The element holds a press for five seconds. A later `restart()` would give no time to get ready. */
const HOLD_MS = 4500;
/** A seed that comes sooner needs no message, which would only flash. */
const SLOW_MS = 400;
/** A player's fingers go on steering for a moment after a crash. */
const QUIET_MS = 700;

interface Props {
  ref: Ref<SnakeGame>;
  league: League;
  /** Says how the request for a game stands, or that there is nothing more to say. */
  onMessage: (message?: Message) => void;
  onStart: () => void;
  onEnd: (result: SnakeEndDetail) => void;
  /** The game has ended, and the player has stopped steering. */
  onRest: () => void;
}

/** A game that never starts without a new seed from the server. */
export function RankedGame({ ref, league, onMessage, onStart, onEnd, onRest }: Props) {
  /** The seed that the player is waiting for. */
  const request = useRef<ReturnType<typeof fetchSeed>>(undefined);
  const restTimer = useRef(0);

  async function startWithSeed(event: Event) {
    event.preventDefault();
    onMessage();
    const game = event.currentTarget as SnakeGame;
    const pressedAt = performance.now();
    const asked = (request.current ??= fetchSeed());
    const sign = setTimeout(() => {
      if (asked === request.current) onMessage({ text: 'Asking the server for a game…' });
    }, SLOW_MS);
    const answer = await asked.catch((error: Error) => error);
    clearTimeout(sign);
    if (asked !== request.current) return;

    if (answer instanceof Error) {
      request.current = undefined;
      onMessage({ text: answer.message, isProblem: true });
      // Lets the next press try again at once.
      game.reset();
    } else if (performance.now() - pressedAt > HOLD_MS) {
      onMessage({ text: 'Your game is ready. Press Play.' });
    } else {
      request.current = undefined;
      // Set here, not through state, so that restart() sees it without waiting for a render.
      game.seed = answer.seed;
      game.restart();
    }
  }

  /** A player who has gone on to the name field or a replay is not there to steer. */
  function giveUp() {
    if (request.current) onMessage();
    request.current = undefined;
  }

  function waitForRest({ target }: Event) {
    clearTimeout(restTimer.current);
    restTimer.current = window.setTimeout(() => {
      if ((target as SnakeGame).game.result && !request.current) onRest();
    }, QUIET_MS);
  }

  return (
    <snake-game
      ref={ref}
      rules={leagues[league].rules}
      opponents={leagues[league].opponents}
      onBlur={giveUp}
      onsnake-before-start={startWithSeed}
      onsnake-start={onStart}
      onsnake-turn={waitForRest}
      onsnake-end={(event) => {
        onEnd(event.detail);
        waitForRest(event);
      }}
    />
  );
}
