import type { SnakeEndDetail, SnakeGame } from '@snake/element';
import { useRef } from 'react';
import { rules } from '../shared/contract.js';
import { fetchSeed } from './api.js';

interface Props {
  onStart: () => void;
  onEnd: (result: SnakeEndDetail) => void;
  onError: (error: Error) => void;
}

/** A game that never starts without a new seed from the server. */
export function RankedGame({ onStart, onEnd, onError }: Props) {
  const isFetching = useRef(false);

  function startWithSeed(event: Event) {
    event.preventDefault();
    if (isFetching.current) return;
    isFetching.current = true;
    const game = event.currentTarget as SnakeGame;
    fetchSeed()
      .then(({ seed }) => {
        // Set here, not through state, so that restart() sees it without waiting for a render.
        game.seed = seed;
        game.restart();
      })
      .catch(onError)
      .finally(() => (isFetching.current = false));
  }

  return (
    <snake-game
      rules={rules}
      onsnake-before-start={startWithSeed}
      onsnake-start={onStart}
      onsnake-end={({ detail }) => onEnd(detail)}
    />
  );
}
