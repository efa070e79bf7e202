import { toCell } from '../../board/board.js';
import { text, whole } from '../../check/checks.js';
import { refuse } from '../../check/error.js';
import { PER_CALL } from '../../meter/prices.js';
import { Streams } from '../../random/streams.js';
import type { Edit } from '../../types/edit.js';
import type { GameView } from '../../types/game.js';
import type { Mode, ModeContext } from '../../types/mode.js';
import { pickSpot } from '../cells/free-spots.js';
import { memoryOf, remember } from '../hooks/call.js';
import { copyJson } from '../hooks/json.js';
import { emit, tickInPlay } from '../state/events.js';
import type { ModeRun, World } from '../state/world.js';
import { checkEdit } from './check-edit.js';
import { applyEdit } from './edits.js';

const WRITERS = ['setup', 'steer', 'afterTick'];
const checkBound = whole(1, 2 ** 32);
const checkName = text(64);

const isPlacing = (edit: Edit): boolean =>
  edit.type === 'set-tile' ? !!edit.tile : edit.type.startsWith('add');

function createRun(world: World, mode: Mode, index: number, view: () => GameView): ModeRun {
  const { meter } = world;
  const mayWrite = (): boolean => world.active === run && WRITERS.includes(world.hook as string);
  const refuseReader = (call: string): void => {
    if (!mayWrite())
      refuse(call, 'may be used only in setup, steer and afterTick: the others only read');
  };
  let streams: Streams | undefined;
  const openOwnStream = (): Streams => {
    streams ??= new Streams(`${mode.name}@${world.rules.options.seed}`);
    const { streamsUsed } = memoryOf(world, run);
    meter.spend(PER_CALL);
    streams.open(streamsUsed);
    remember(world, run, { streamsUsed: streamsUsed + 1 });
    return streams;
  };

  const context: ModeContext = {
    get game() {
      return view();
    },
    get state() {
      const { state, size = 0 } = memoryOf(world, run);
      // A hook that comes back to its state is likely to go through it again.
      meter.spend(size >> 6);
      if (state !== undefined && mayWrite()) {
        run.draft ??= { state: copyJson(meter, state, 'state') };
      }
      return run.draft ? run.draft.state : state;
    },
    get frozenState() {
      const { state, size = 0 } = memoryOf(world, run);
      // The mode is likely to look through it.
      meter.spend(size >> 2);
      return state as never;
    },
    set state(state) {
      refuseReader('state');
      run.draft = { state };
    },
    random(bound) {
      refuseReader('random');
      checkBound(bound, 'bound');
      run.hasGuessed = !world.rules.isSeeded;
      return openOwnStream().below(bound);
    },
    freeCell(filter) {
      refuseReader('freeCell');
      const spot = pickSpot(
        world,
        openOwnStream,
        filter && ((free) => filter(toCell(world, free))),
      );
      return spot ? toCell(world, spot) : undefined;
    },
    edit(change) {
      refuseReader('edit');
      const edit = checkEdit(world, change);
      // Without the seed, a number is a guess, and what it placed would be in the wrong place.
      return run.hasGuessed && isPlacing(edit) ? undefined : applyEdit(world, edit, openOwnStream);
    },
    emit(name, data) {
      refuseReader('emit');
      meter.spend(PER_CALL);
      emit(world, {
        type: 'mode',
        tick: tickInPlay(world),
        mode: mode.name,
        name: checkName(name, 'name'),
        ...(data !== undefined && { data: copyJson(meter, data, 'data') }),
      });
    },
  };
  const run: ModeRun = {
    mode,
    index,
    context: Object.freeze(context),
    draft: undefined,
    hasGuessed: false,
  };
  return run;
}

/** Gives each of a game's modes the context through which its hooks see and change the game. */
export function attachModes(world: World, view: () => GameView): void {
  world.runs = world.rules.modes.map((mode, i) => createRun(world, mode, i, view));
}
