// This is your bot. Press Run to watch it play!
// On every tick, the game asks it which way to go:
// 'up', 'right', 'down' or 'left'.
export default function chooseMove(game, player) {
  const me = game.snakes[player];
  const food = game.food.at(-1); // The newest food

  // Try each move that will not crash straight away,
  // and remember the one that lands closest to the food.
  let bestMove = me.direction;
  let bestDistance = Infinity;
  for (const move of game.safeMoves(player)) {
    const next = game.neighbor(me.head, move);
    if (distance(next, food) < bestDistance) {
      bestMove = move;
      bestDistance = distance(next, food);
    }
  }

  // What you log shows up beside the board.
  console.log('Going', bestMove, 'to', food.x, food.y);
  return bestMove;
}

// How many moves it takes to get from one cell to another.
// The top left cell has x = 0 and y = 0.
function distance(a, b) {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

// The last snake alive wins. When two heads meet, the longer
// snake wins. A snake starves after 100 ticks with no food.
//
// Ideas to try:
// 1. Your rival, game.snakes[1 - player], wants the food too!
//    It can reach any cell that is 1 move from its head. Add
//    100 to the distance of such a cell, unless you are longer.
// 2. game.food is a list. Go for the NEAREST food in it.
// 3. Stay out of dead ends: count the free cells that you
//    could reach, and add 200 if they are fewer than your
//    length. game.cellAt(x, y) says what is in a cell.
//
// Type a dot after game to see all that your bot can ask.
// To hand in, put your name at the top and Save as a file.
