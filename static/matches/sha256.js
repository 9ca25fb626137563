// SHA-256 (FIPS 180-4) and its HMAC (RFC 2104), from bytes to bytes. Browsers withhold their own over plain
// HTTP, which is how friends on a network reach the game. Only public values pass through here.

const BLOCK_BYTES = 64;

const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}
const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;
const FIRST_HASH = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

export function sha256(message) {
  const blocks = padded(message);
  const hash = Uint32Array.from(FIRST_HASH);
  for (let at = 0; at < blocks.byteLength; at += BLOCK_BYTES) mixIn(hash, schedule(blocks, at));
  return Uint8Array.from([...hash].flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

export function hmac(key, message) {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(key.length > BLOCK_BYTES ? sha256(key) : key);
  const keyed = (pad, bytes) => sha256([...block.map((byte) => byte ^ pad), ...bytes]);
  return keyed(0x5c, keyed(0x36, message));
}

// The message, a one bit, zeros, and the message's length in bits, in whole blocks.
function padded(message) {
  const bytes = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  bytes.set([...message, 0x80]);
  const blocks = new DataView(bytes.buffer);
  blocks.setBigUint64(bytes.length - 8, BigInt(message.length * 8));
  return blocks;
}

function schedule(blocks, at) {
  const words = new Uint32Array(64);
  for (let index = 0; index < 16; index++) words[index] = blocks.getUint32(at + 4 * index);
  for (let index = 16; index < 64; index++) {
    const [far, near] = [words[index - 15], words[index - 2]];
    const sigma0 = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const sigma1 = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words[index] = words[index - 16] + sigma0 + words[index - 7] + sigma1;
  }
  return words;
}

function mixIn(hash, words) {
  let [a, b, c, d, e, f, g, h] = hash;
  words.forEach((word, round) => {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[round] + word;
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  });
  [a, b, c, d, e, f, g, h].forEach((word, index) => (hash[index] += word));
}
