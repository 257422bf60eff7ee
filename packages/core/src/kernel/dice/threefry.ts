const KEY_PARITY = 0x1bd11bda;

const rotate = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));

/**
 * The first output word of Threefry-2x32-20 (Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy
 * as 1, 2, 3", 2011). It gives independent numbers for every key and counter, however alike they are.
 */
export function threefry(key0: number, key1: number, counter0: number, counter1: number): number {
  let a = key0 | 0;
  let b = key1 | 0;
  let c = KEY_PARITY ^ a ^ b;
  let x = (counter0 + a) | 0;
  let y = (counter1 + b) | 0;
  for (let group = 1; group <= 5; group++) {
    const odd = (group & 1) === 1;
    x = (x + y) | 0;
    y = rotate(y, odd ? 13 : 17) ^ x;
    x = (x + y) | 0;
    y = rotate(y, odd ? 15 : 29) ^ x;
    x = (x + y) | 0;
    y = rotate(y, odd ? 26 : 16) ^ x;
    x = (x + y) | 0;
    y = rotate(y, odd ? 6 : 24) ^ x;

    const spent = a;
    a = b;
    b = c;
    c = spent;
    x = (x + a) | 0;
    y = (y + b + group) | 0;
  }
  return x >>> 0;
}
