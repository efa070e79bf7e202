import { leagueNames, leagues, type League } from '../shared/contract.js';

interface Props {
  league: League;
  isLocked: boolean;
  onPick: (league: League) => void;
}

export function LeaguePicker({ league, isLocked, onPick }: Props) {
  return (
    <fieldset aria-label="League" disabled={isLocked}>
      {leagueNames.map((each) => (
        <button key={each} aria-pressed={each === league} onClick={() => onPick(each)}>
          {leagues[each].label}
        </button>
      ))}
    </fieldset>
  );
}
