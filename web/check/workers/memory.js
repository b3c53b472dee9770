// How much of a WebAssembly program's memory it has used.

const PAGE_BYTES = 4096;

/**
 * A judge counts only the pages that a program touches, so a large array that is hardly used costs little.
 * The nearest that can be seen here is the pages that hold more than zeros.
 * @param {ArrayBufferLike} memory
 * @param {number} firstByte
 */
export function usedBytes(memory, firstByte) {
  const words = new Int32Array(memory);
  const pageWords = PAGE_BYTES / words.BYTES_PER_ELEMENT;
  let pages = 0;
  for (let page = Math.floor(firstByte / PAGE_BYTES); page < memory.byteLength / PAGE_BYTES; page++) {
    const end = (page + 1) * pageWords;
    let index = end - pageWords;
    while (index < end && words[index] === 0) {
      index++;
    }
    if (index < end) {
      pages++;
    }
  }
  return pages * PAGE_BYTES;
}
