// Just enough of the wasm format to read a module's functions and to name them.
/// <reference lib="dom" />

const CODE_SECTION = 10;
const HEADER_BYTES = 8;

/**
 * Reads what starts with its own length, as sections and function bodies do.
 * @param {Buffer} bytes
 * @param {number} at
 */
function sized(bytes, at) {
  const [length, start] = number(bytes, at);
  return { contents: bytes.subarray(start, start + length), next: start + length };
}

/**
 * Reads a LEB128 number, and gives where it ends.
 * @param {Buffer} bytes
 * @param {number} at
 */
function number(bytes, at) {
  let [value, shift] = [0, 0];
  do {
    value |= (bytes[at] & 127) << shift;
    shift += 7;
  } while (bytes[at++] > 127);
  return [value, at];
}

/** @type {(value: number) => number[]} */
const leb = (value) => (value > 127 ? [(value & 127) | 128, ...leb(value >> 7)] : [value]);

/** @type {(bytes: number[]) => number[]} */
const withLength = (bytes) => leb(bytes.length).concat(bytes);

/** @type {(words: string) => number[]} */
const text = (words) => withLength([...Buffer.from(words)]);

/**
 * The code of each function that a module defines.
 * @param {Buffer} wasm
 */
export function functionBodies(wasm) {
  let at = HEADER_BYTES;
  while (wasm[at] !== CODE_SECTION) at = sized(wasm, at + 1).next;
  const code = sized(wasm, at + 1).contents;
  const [count, first] = number(code, 0);
  let next = first;
  return Array.from({ length: count }, () => {
    const body = sized(code, next);
    next = body.next;
    return body.contents;
  });
}

/**
 * Gives names to the functions of a module that has none.
 * @param {Buffer} wasm
 * @param {string[]} names one for each function that it defines
 */
export function withNames(wasm, names) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(wasm)));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const list = leb(names.length).concat(names.flatMap((name, place) => leb(first + place).concat(text(name))));
  return Buffer.concat([wasm, Buffer.from([0].concat(withLength(text("name").concat(1, withLength(list)))))]);
}
