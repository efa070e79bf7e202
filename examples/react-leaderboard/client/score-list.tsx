import type { Entry } from '../shared/contract.js';

interface Props {
  entries: readonly Entry[];
  ownIds: readonly number[];
  onWatch: (entry: Entry) => void;
}

/** Rounds down, as the game's own clock does. */
function minutesAndSeconds(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function ScoreList({ entries, ownIds, onWatch }: Props) {
  if (!entries.length) return <p className="empty">No scores yet. Yours can be the first.</p>;
  return (
    <ol>
      {entries.map((entry) => (
        <li key={entry.id} aria-current={ownIds.includes(entry.id)}>
          {/* React writes the name as text, and <bdi> keeps its direction from spreading. */}
          <bdi>{entry.name}</bdi>
          <small>{minutesAndSeconds(entry.elapsedMs)}</small>
          <b>{entry.score}</b>
          <button aria-label={`Watch ${entry.name}`} onClick={() => onWatch(entry)}>
            Watch
          </button>
        </li>
      ))}
    </ol>
  );
}
