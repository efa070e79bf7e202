/** A cell, as `y * cols + x`. */
export type Place = number;

/**
 * One-way streets. Rows run left and right by turns, and columns up and down, so a cell has two
 * ways out: way 0 goes round its 2x2 block, and way 1 crosses to the next block. Cells pair off
 * into junctions: the two cells of a junction share the same two exits, which nothing else leads to.
 * A cell at the edge may have one exit, which only it leads to.
 *
 * An odd last column or row is a chain of detours from the lane beside it. If both are odd, their
 * shared corner is left over. That spare cell lies between the same two cells as its twin, one
 * step in along the diagonal, so the two count as one place.
 */
export interface Lanes {
  readonly cols: number;
  readonly cells: number;
  /** The number of places: every cell but the spare one. */
  readonly size: number;
  /** Where each way leads, at `2 * place + way`. A place with one exit has it twice. */
  readonly exits: Int32Array;
  /** The reverse of `exits`. */
  readonly entries: Int32Array;
  /** The ring that a snake would go round if it always took one way, at `2 * place + way`. */
  readonly rings: Int32Array;
  /** The left-over corner and its twin, or -1 for both. */
  readonly spare: Place;
  readonly twin: Place;
}

/** Which way the traffic runs, and whether the detours are at the left and at the top. */
type Layout = readonly [spin: number, mirrorX: boolean, mirrorY: boolean];

export const exitOf = (lanes: Lanes, place: Place, way: number): Place =>
  lanes.exits[2 * place + way] as Place;

export const ringOf = (lanes: Lanes, place: Place, way: number): number =>
  lanes.rings[2 * place + way] as number;

export const placeOf = (lanes: Lanes, cell: number): Place =>
  cell === lanes.spare ? lanes.twin : cell;

function findRings(exits: Int32Array): Int32Array {
  const rings = new Int32Array(exits.length).fill(-1);
  for (let first = 0; first < exits.length; first++) {
    for (let i = first; rings[i] === -1; i = 2 * (exits[i] as Place) + (first & 1)) {
      rings[i] = first;
    }
  }
  return rings;
}

function layLanes(cols: number, rows: number, [spin, mirrorX, mirrorY]: Layout): Lanes {
  const at = (x: number, y: number): Place =>
    (mirrorY ? rows - 1 - y : y) * cols + (mirrorX ? cols - 1 - x : x);
  const flow = (line: number): number => (line & 1 ? spin : -spin);
  const width = cols & ~1;
  const height = rows & ~1;

  const exitsAt = (x: number, y: number): [Place, Place] => {
    const only = (place: Place): [Place, Place] => [place, place];
    const toX = x + flow(y);
    const toY = y - flow(x);
    if (x === width) return only(flow(y) < 0 ? at(x - 1, y) : at(x, y + flow(x)));
    if (y === height) return only(flow(x) > 0 ? at(x, y - 1) : at(x - flow(y), y));
    if (toX < 0 || toX === cols || (toY === height && toY < rows)) return only(at(x, toY));
    if (toY < 0 || toY === rows || toX === width) return only(at(toX, y));
    return toX >> 1 === x >> 1 ? [at(toX, y), at(x, toY)] : [at(x, toY), at(toX, y)];
  };

  const cells = cols * rows;
  const hasSpare = cells % 2 === 1;
  const spare = hasSpare ? at(width, height) : -1;
  const exits = new Int32Array(2 * cells);
  const entries = new Int32Array(exits.length);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const place = at(x, y);
      const [stay, cross] = place === spare ? [spare, spare] : exitsAt(x, y);
      exits[2 * place] = stay;
      exits[2 * place + 1] = cross;
      entries[2 * stay] = entries[2 * cross + 1] = place;
    }
  }
  const twin = hasSpare ? at(width - 1, height - 1) : -1;
  const size = cells - Number(hasSpare);
  return { cols, cells, size, exits, entries, rings: findRings(exits), spare, twin };
}

/** Every way to lay lanes on a board. Each is laid on first use. */
export interface Atlas extends Iterable<Lanes> {
  readonly cols: number;
  readonly rows: number;
}

export function createAtlas(cols: number, rows: number): Atlas {
  const sides = (count: number): boolean[] => (count & 1 ? [false, true] : [false]);
  const layouts = sides(rows).flatMap((mirrorY) =>
    sides(cols).flatMap((mirrorX) => [1, -1].map((spin): Layout => [spin, mirrorX, mirrorY])),
  );
  const laid: Lanes[] = [];
  return {
    cols,
    rows,
    *[Symbol.iterator]() {
      for (const [i, layout] of layouts.entries()) yield (laid[i] ??= layLanes(cols, rows, layout));
    },
  };
}
