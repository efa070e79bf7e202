import { contentAt, landing, rewriteAll, setContent, type Spot } from '../../board/board.js';
import { EMPTY, FOOD, MARGIN, PORTAL, TAKEN, WALL, type Content } from '../../board/content.js';
import { toHeading } from '../../board/heading.js';
import { refuse } from '../../check/error.js';
import type { WrittenHistory } from '../../history/history.js';
import type { Snapshot } from '../../types/stored.js';
import { noteChange } from '../cells/changes.js';
import { deriveAll } from '../cells/derive.js';
import { checkEdit } from '../edits/check-edit.js';
import { keepState } from '../hooks/json.js';
import { decideEnd, endEarly } from '../play/ending.js';
import { queueTurn } from '../play/steer.js';
import { takeEvents } from '../state/events.js';
import { headingOf, setLinks, spotOf, spotsOf, type Snake } from '../state/snake.js';
import { changeStatus, leadOf, livesOf, type World } from '../state/world.js';
import type { SavedSnake, SavedState } from './saved-state.js';

function demand(isLegal: unknown, key: string): asserts isLegal {
  if (!isLegal) refuse(key, 'is not as the rules could have left it');
}

/** Demands a cell of the board that has none of some bits. */
function demandSpot(world: World, spot: Spot, without: Content, key: string): void {
  demand(!((world.cells[spot] ?? MARGIN) & (MARGIN | without)), key);
}

/** Only a mode's verdict lets a body jump, wait or lie over another. */
const isJudged = ({ rules }: World): boolean => rules.modes.some((mode) => mode.judge);

function resumeSnake(world: World, snake: Snake, saved: SavedSnake): void {
  const { tick } = world;
  const { body, direction, ...fields } = saved;
  const { fedAt, stillAt, respawns = 0, respawnedAt = 0 } = saved;
  const fits = world.rules.overlaps || body.length <= world.cols * world.rows;
  demand(fits && Math.max(fedAt, stillAt, respawnedAt) <= tick, 'a snake');
  demand(respawns < (world.rules.options.lives ?? 1) && (respawns || !respawnedAt), 'respawns');
  setLinks(Object.assign(snake, fields, { heading: toHeading(direction) }), body);
  if (saved.vacated) demandSpot(world, spotOf(saved.vacated), PORTAL, 'vacated');
  const mayJump = isJudged(world);
  body.forEach((link, i) => {
    demandSpot(world, spotOf(link), snake.isBuried ? PORTAL : PORTAL | WALL, 'a body');
    const last = body[i - 1];
    demand(
      mayJump || !last || landing(world, spotOf(last), headingOf(link)) === spotOf(link),
      'a body',
    );
  });
  demand(mayJump || snake.death || snake.heading === headingOf(body.at(-1) as number), 'direction');
}

function resumeCells(
  world: World,
  { walls, tiles, food, changed }: Pick<SavedState, 'walls' | 'tiles' | 'food' | 'changed'>,
): void {
  const { rules, tick } = world;
  if (walls) {
    rewriteAll(world, (content) => (content === WALL ? EMPTY : content));
    for (const spot of walls) {
      demandSpot(world, spot, PORTAL, 'a wall');
      setContent(world, spot, WALL);
    }
  }
  for (const { spot, name } of tiles) {
    demandSpot(world, spot, 0, 'a tile');
    demand(rules.tileKinds.has(name), 'a tile');
    world.tiles.set(spot, name);
  }
  let lastPlacedAt = 0;
  for (const { spot, kind: name, placedAt } of food) {
    const kind = rules.options.foodKinds.find((other) => other.kind === name);
    demandSpot(world, spot, PORTAL | WALL, 'food');
    demand(kind && !world.food.has(spot) && placedAt >= lastPlacedAt && placedAt <= tick, 'food');
    demand(placedAt + (kind.lifetime ?? Infinity) >= tick, 'food');
    world.food.set(spot, {
      kind,
      placedAt: (lastPlacedAt = placedAt),
      serial: world.foodChanges++,
    });
  }
  for (const spot of changed) {
    demandSpot(world, spot, 0, 'changed');
    noteChange(world, spot);
  }
}

function checkSnakes(world: World): void {
  const { snakes, living } = world;
  const mayOverlap = isJudged(world);
  demand(
    snakes.some((snake) => !snake.isBuried),
    'isBuried',
  );
  for (const snake of snakes) {
    demand(snake.death ? snake.isBuried || !living.length : !snake.isBuried, 'isBuried');
    demand(livesOf(world, snake) === livesOf(world, leadOf(world, snake)), 'a twin');
    if (snake.isBuried) continue;
    const others = mayOverlap ? FOOD : TAKEN & ~(1 << snake.index);
    demand(mayOverlap || !snake.crossings, 'a body');
    for (const spot of spotsOf(snake)) demand(!(contentAt(world, spot) & others), 'a body');
  }
}

/** The end is decided again by the rules, and must come out as it was saved. */
function resumeEnd(world: World, reason: string | undefined): void {
  const dead = world.snakes.filter(({ death }) => death && death === (reason ?? death));
  if (reason) decideEnd(world, dead);
  else endEarly(world, dead);
  takeEvents(world);
  const { maxTicks = Infinity, maxMs = Infinity } = world.rules.options;
  demand(world.result?.reason === reason && world.tick + (reason ? 0 : 1) <= maxTicks, 'reason');
  demand(reason ?? world.elapsedMs < maxMs, 'elapsedMs');
}

/** The border where a saved state becomes a world. It refuses all that breaks the rules' invariants. */
export function resumeWorld(world: World, state: SavedState, streamsUsed: number): void {
  const { snakes, food, tiles, changed, modes, walls, reason, options, ending, ...fields } = state;
  const { tick } = Object.assign(world, fields, { streamsUsed });
  world.status = tick ? 'playing' : 'ready';
  demand(world.elapsedMs >= tick && world.ordinaryEaten <= tick * snakes.length, 'tick');
  demand(!walls === !world.edits, 'walls');
  demand(!options === world.rules.isSeeded, 'options');
  demand(snakes.length === world.snakes.length, 'snakes');
  demand(modes.length === world.rules.modes.length, 'modes');
  world.memories = modes.map(({ streamsUsed, json }) => ({
    ...keepState(world.meter, json === undefined ? json : JSON.parse(json)),
    streamsUsed,
  }));
  resumeCells(world, { walls, tiles, food, changed });
  world.snakes.forEach((snake, i) => resumeSnake(world, snake, snakes[i] as SavedSnake));
  deriveAll(world);
  checkSnakes(world);
  if (ending !== undefined) {
    const edit = checkEdit(world, JSON.parse(ending));
    demand(edit.type === 'end', 'ending');
    world.ending = edit;
  }
  resumeEnd(world, reason);
}

/** Adds the status and the waiting turns, which neither a state nor a history holds. */
export function resumePlay(world: World, { status, turns }: Snapshot): void {
  demand(
    status === world.status || (!world.result && ['playing', 'paused'].includes(status)),
    'status',
  );
  changeStatus(world, world.status, status);
  const isLegal = (snake: Snake): unknown =>
    turns[snake.index]?.every((turn) => queueTurn(snake, toHeading(turn)));
  demand(turns.length === world.snakes.length && world.snakes.every(isLegal), 'turns');
}

/** Takes over a history as it is written, without playing it. */
export function resumeHistory(world: World, ticks: number, written: WrittenHistory): void {
  const { version, edits } = written;
  const { history } = world;
  demand(ticks === world.tick && !edits !== world.isEdited && version >= history.version, 'replay');
  Object.assign(history, written);
}
