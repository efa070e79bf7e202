// Adds a countdown to a WebAssembly module. QuickJS's own interrupt counts only a script's calls and
// jumps, so one `indexOf` over a gigabyte would cost as little as one addition. This counts the work
// of the engine itself: each call, each turn of a loop, and each 16 bytes that it copies or fills.
// The format is at https://webassembly.github.io/spec/core/binary/

const [GLOBALS, EXPORTS, CODE] = [6, 7, 10];
const [UNREACHABLE, LOOP, IF, END, BR_TABLE] = [0x00, 0x03, 0x04, 0x0b, 0x0e];
const [CALL, CALL_INDIRECT, PREFIX] = [0x10, 0x11, 0xfc];
const [GLOBAL_GET, GLOBAL_SET, CONST, LESS, SUBTRACT, SHIFT] = [0x23, 0x24, 0x41, 0x48, 0x6b, 0x76];
const [MEMORY_COPY, MEMORY_FILL] = [10, 11];
const [I32, MUTABLE, NO_RESULT, GLOBAL_KIND] = [0x7f, 1, 0x40, 3];

/** Ranges of opcodes, and how many numbers follow each. */
const OPERANDS = [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x1a, 0x1b, 0], // drop, select
  [0x20, 0x24, 1], // locals and globals
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // the memory's size, and whole constants
  [0x45, 0xc4, 0], // arithmetic
];
const FLOAT_BYTES = { 0x43: 4, 0x44: 8 };

class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  take(count = this.bytes.length - this.at) {
    return this.bytes.subarray(this.at, (this.at += count));
  }

  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const [byte] = this.take(1);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  numbers(count) {
    return Array.from({ length: count }, () => this.number());
  }
}

const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >>> 7)]);
const sized = (bytes) => [...number(bytes.length), ...bytes];

/** Moves past one instruction. Returns its opcode, and the numbers that follow it. */
function readInstruction(reader) {
  const [opcode] = reader.take(1);
  if (opcode === PREFIX) {
    const second = reader.number();
    if (second > 7 && second !== MEMORY_COPY && second !== MEMORY_FILL) unknown(second);
    return [opcode, second, ...reader.numbers({ [MEMORY_COPY]: 2, [MEMORY_FILL]: 1 }[second] ?? 0)];
  }
  if (opcode === BR_TABLE) return [opcode, ...reader.numbers(reader.number() + 1)];
  if (opcode in FLOAT_BYTES) return [opcode, ...reader.take(FLOAT_BYTES[opcode])];
  const range = OPERANDS.find(([from, to]) => opcode >= from && opcode <= to) ?? unknown(opcode);
  return [opcode, ...reader.numbers(range[2])];
}

function unknown(opcode) {
  throw new Error(`Cannot count the steps of opcode 0x${opcode.toString(16)}`);
}

/** `left` is the global that counts down, and `spare` one that holds a value for a moment. */
function countInFunction(body, left, spare) {
  const spend = (...amount) => [GLOBAL_GET, left, ...amount, SUBTRACT, GLOBAL_SET, left];
  const trapIfSpent = [GLOBAL_GET, left, CONST, 0, LESS, IF, NO_RESULT, UNREACHABLE, END];
  const step = [...spend(CONST, 1), ...trapIfSpent];
  // The number of bytes is on top of the stack, where it must be left.
  const bulk = [
    ...[GLOBAL_SET, spare],
    ...spend(GLOBAL_GET, spare, CONST, 4, SHIFT),
    ...[GLOBAL_GET, spare],
  ];

  const reader = new Reader(body);
  reader.numbers(reader.number() * 2);
  const locals = body.subarray(0, reader.at);
  const code = [];
  let makesCalls = false;
  while (!reader.isDone) {
    const from = reader.at;
    const [opcode, second] = readInstruction(reader);
    if (opcode === PREFIX && [MEMORY_COPY, MEMORY_FILL].includes(second)) code.push(...bulk);
    code.push(...body.subarray(from, reader.at));
    if (opcode === LOOP) code.push(...step);
    makesCalls ||= opcode === CALL || opcode === CALL_INDIRECT;
  }
  // Only loops and calls can repeat work.
  return [...locals, ...(makesCalls ? step : []), ...code];
}

const exportGlobal = (name, index) => [...sized(Buffer.from(name)), GLOBAL_KIND, index];

/**
 * The module, with two more exports: `stepsLeft`, which traps when it falls below 0, and
 * `stackPointer`, which a trap leaves where it was. It takes Emscripten's output, which imports no
 * globals and has the stack pointer as its first.
 */
export function countSteps(wasm) {
  const reader = new Reader(wasm);
  const parts = [reader.take(8)];
  let left;
  while (!reader.isDone) {
    const id = reader.number();
    const section = new Reader(reader.take(reader.number()));
    let content = section.bytes;
    if (id === GLOBALS) {
      left = section.number();
      // Enough steps for the module to start.
      const global = [I32, MUTABLE, CONST, ...number(2 ** 30), END];
      content = [...number(left + 2), ...section.take(), ...global, ...global];
    } else if (id === EXPORTS) {
      const added = [...exportGlobal('stepsLeft', left), ...exportGlobal('stackPointer', 0)];
      content = [...number(section.number() + 2), ...section.take(), ...added];
    } else if (id === CODE) {
      const bodies = Array.from({ length: section.number() }, () => section.take(section.number()));
      const counted = bodies.flatMap((body) => sized(countInFunction(body, left, left + 1)));
      content = [...number(bodies.length), ...counted];
    }
    parts.push(Uint8Array.from([id, ...sized(content)]));
  }
  return Buffer.concat(parts);
}
