// A processor with the instructions of RV32I and no others, which counts them.

const MEMORY_BYTES = 1 << 20;
const RETURN_ADDRESS = 1;
const STACK_POINTER = 2;
const FIRST_ARGUMENT = 10;

/** What an instruction with these three function bits makes of two operands. `other` is its bit 30. */
function compute(kind: number, other: boolean, a: number, b: number): number {
  switch (kind) {
    case 0:
      return other ? a - b : a + b;
    case 1:
      return a << b;
    case 2:
      return Number(a < b);
    case 3:
      return Number(a >>> 0 < b >>> 0);
    case 4:
      return a ^ b;
    case 5:
      return other ? a >> b : a >>> b;
    case 6:
      return a | b;
    default:
      return a & b;
  }
}

function branches(kind: number, a: number, b: number): boolean {
  const holds = kind < 4 ? a === b : kind < 6 ? a < b : a >>> 0 < b >>> 0;
  return holds !== (kind % 2 === 1);
}

export class Processor {
  readonly bytes = new Uint8Array(MEMORY_BYTES);
  readonly memory = new DataView(this.bytes.buffer);
  /** Functions of the test's, by the address at which the program calls them. They count as no instructions. */
  readonly callbacks = new Map<number, (...words: number[]) => number>();
  /** Of the last call. */
  instructions = 0;
  /** A hash of every address that the last call fetched, loaded or stored, in order. */
  footprint = 0;
  private readonly registers = new Int32Array(32);

  /** Calls a function with up to eight arguments, and returns its result. */
  call(address: number, ...words: number[]): number {
    const { registers } = this;
    this.instructions = 0;
    this.footprint = 0;
    registers.set(words, FIRST_ARGUMENT);
    registers[STACK_POINTER] = MEMORY_BYTES;
    registers[RETURN_ADDRESS] = 0;
    for (let next = address; next !== 0; ) {
      const callback = next >= MEMORY_BYTES && this.callbacks.get(next);
      if (callback)
        registers[FIRST_ARGUMENT] = callback(...registers.subarray(FIRST_ARGUMENT, FIRST_ARGUMENT + 3));
      next = callback ? registers[RETURN_ADDRESS] : this.step(next);
      registers[0] = 0;
    }
    return registers[FIRST_ARGUMENT];
  }

  private touch(address: number): number {
    this.footprint = Math.imul(this.footprint ^ address, 0x01000193) ^ (this.footprint >>> 15);
    return address;
  }

  private load(kind: number, address: number): number {
    if (kind === 2) return this.memory.getInt32(address, true);
    if (kind === 0) return this.memory.getInt8(address);
    if (kind === 4) return this.memory.getUint8(address);
    return kind === 1 ? this.memory.getInt16(address, true) : this.memory.getUint16(address, true);
  }

  private store(kind: number, address: number, value: number): void {
    if (kind === 0) this.memory.setInt8(address, value);
    else if (kind === 1) this.memory.setInt16(address, value, true);
    else this.memory.setInt32(address, value, true);
  }

  /** Runs the instruction at an address, and returns that of the next. */
  private step(here: number): number {
    const { registers } = this;
    const word = this.memory.getInt32(this.touch(here), true);
    const bits = (low: number, count: number) => (word >>> low) & ((1 << count) - 1);
    const sign = word >> 31;
    const opcode = bits(0, 7);
    const target = bits(7, 5);
    const kind = bits(12, 3);
    const a = registers[bits(15, 5)];
    const b = registers[bits(20, 5)];
    const immediate = word >> 20;
    this.instructions++;

    if (opcode === 0x13) registers[target] = compute(kind, kind === 5 && bits(30, 1) === 1, a, immediate);
    // With bit 25 it would be a product or a quotient.
    else if (opcode === 0x33 && bits(25, 1) === 0) registers[target] = compute(kind, bits(30, 1) === 1, a, b);
    else if (opcode === 0x03) registers[target] = this.load(kind, this.touch(a + immediate));
    else if (opcode === 0x23) this.store(kind, this.touch(a + ((immediate & ~31) | target)), b);
    else if (opcode === 0x37) registers[target] = word & ~0xfff;
    else if (opcode === 0x17) registers[target] = here + (word & ~0xfff);
    else if (opcode === 0x63) {
      const distance = (sign << 12) | (bits(7, 1) << 11) | (bits(25, 6) << 5) | (bits(8, 4) << 1);
      if (branches(kind, a, b)) return here + distance;
    } else if (opcode === 0x6f) {
      registers[target] = here + 4;
      return here + ((sign << 20) | (bits(12, 8) << 12) | (bits(20, 1) << 11) | (bits(21, 10) << 1));
    } else if (opcode === 0x67) {
      registers[target] = here + 4;
      return (a + immediate) & ~1;
    } else throw new Error(`${(word >>> 0).toString(16)} at ${here.toString(16)} is not of RV32I`);
    return here + 4;
  }
}
