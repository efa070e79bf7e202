import { exitOf, type Lanes, type Place } from './lanes.js';

/**
 * A lap of every place that a snake can follow from its head and back to it. `body` is tail first.
 *
 * Choosing one way for each junction splits the board into loops, and the body, which chooses for
 * the junctions under it, lies along one of them. Switching a junction between that loop and
 * another makes the two into one, with the new places just ahead of the head. The lap does that
 * wherever it can, so it leaves no place out.
 */
export function tour(lanes: Lanes, body: readonly Place[]): Place[] {
  const ways = new Uint8Array(lanes.cells);
  const isOnLoop = new Uint8Array(lanes.cells);
  const next = (place: Place): Place => exitOf(lanes, place, ways[place] as number);
  const otherExit = (place: Place): Place => exitOf(lanes, place, 1 - (ways[place] as number));
  const switchJunction = (place: Place): void => {
    const partner = lanes.entries[2 * exitOf(lanes, place, 1)] as Place;
    ways[place] = ways[partner] = 1 - (ways[place] as number);
  };
  const markLoop = (from: Place): void => {
    for (let place = from; !isOnLoop[place]; place = next(place)) isOnLoop[place] = 1;
  };

  let head = body.reduce((place, ahead) => {
    if (next(place) !== ahead) switchJunction(place);
    return ahead;
  });
  markLoop(head);

  const lap: Place[] = [];
  while (lap.length < lanes.size) {
    if (!isOnLoop[otherExit(head)]) {
      markLoop(otherExit(head));
      switchJunction(head);
    }
    lap.push((head = next(head)));
  }
  return lap;
}

/** Whether the tour passes every free place before it comes to the tail. */
export const leavesNoPocket = (lanes: Lanes, body: readonly Place[]): boolean =>
  body.length >= lanes.size || tour(lanes, body)[lanes.size - body.length] === body[0];
