/** What one byte of the board holds. The order matters: ranges of tiles are tested at once. */
export const enum Tile {
  Empty,
  Food,
  /** Player 0's body. The other players follow. */
  Snake,
  /** Added to one of the above, where walls cut the cell off from every snake. */
  Sealed = 8,
  Wall = 16,
  /** The margin of a board whose edges are deadly. */
  Edge,
  Portal,
  /** The margin of a board whose edges join. */
  Seam,
}
