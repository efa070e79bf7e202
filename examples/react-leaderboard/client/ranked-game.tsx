import type { SnakeEndDetail, SnakeGame } from '@snake/element';
import { useRef, type Ref } from 'react';
import { leagues, type League } from '../shared/contract.js';
import { fetchSeed } from './api.js';

interface Props {
  ref: Ref<SnakeGame>;
  league: League;
  /** Says that the wait for a seed has begun, or is over. */
  onWait: (isWaiting: boolean) => void;
  onStart: () => void;
  onEnd: (result: SnakeEndDetail) => void;
  onError: (error: Error) => void;
}

/** A game that never starts without a new seed from the server. */
export function RankedGame({ ref, league, onWait, onStart, onEnd, onError }: Props) {
  // A slow request outlasts the five seconds for which the element holds back further presses.
  const isFetching = useRef(false);

  async function startWithSeed(event: Event) {
    event.preventDefault();
    if (isFetching.current) return;
    isFetching.current = true;
    const game = event.currentTarget as SnakeGame;
    onWait(true);
    try {
      const { seed } = await fetchSeed();
      onWait(false);
      // A player who has gone on to the name field or a replay is not there to steer.
      if (!game.matches(':focus-within')) return;
      // Set here, not through state, so that restart() sees it without waiting for a render.
      game.seed = seed;
      game.restart();
    } catch (error) {
      onError(error as Error);
      // Lets the next press try again at once.
      game.reset();
    } finally {
      isFetching.current = false;
    }
  }

  return (
    <snake-game
      ref={ref}
      rules={leagues[league].rules}
      opponents={leagues[league].opponents}
      onsnake-before-start={startWithSeed}
      onsnake-start={onStart}
      onsnake-end={({ detail }) => onEnd(detail)}
    />
  );
}
