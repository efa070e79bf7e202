import type { SnakeGame } from '@snake/element';
import '@snake/element/react';
import { useRef } from 'react';

export function Right() {
  const element = useRef<SnakeGame>(null);
  return (
    <snake-game
      ref={element}
      className="game"
      grid-size="24x16"
      cellSize={20}
      theme="dark"
      wrap={false}
      rules={{ tickMs: 100 }}
      onsnake-end={(event) => event.detail.score.toFixed()}
    >
      <p slot="end">Again?</p>
    </snake-game>
  );
}
