// Reads SQLite's file format, which is fixed: https://www.sqlite.org/fileformat2.html

/** The size of a b-tree page's header, by its first byte. */
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };
const LOG_HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const FREEBLOCK_HEADER_BYTES = 4;

/** Other pages begin with a page number. Below this many pages, its first byte is never that of a b-tree page. */
export const MOST_PAGES = 2 ** 25 - 1;

/** The spans of a page that SQLite never reads. None if it is not a b-tree page, or does not add up. */
function freeSpans(page: Buffer): [start: number, end: number][] {
  const header = HEADER_BYTES[page.readUInt8(0)];
  if (!header) return [];
  const cellCount = page.readUInt16BE(3);
  const gapStart = header + 2 * cellCount;
  const gapEnd = page.readUInt16BE(5) || 65_536;
  if (gapStart > gapEnd || gapEnd > page.length) return [];

  const spans: [number, number][] = [[gapStart, gapEnd]];
  let reached = gapEnd;
  for (let block = page.readUInt16BE(1); block !== 0; block = page.readUInt16BE(block)) {
    if (block < reached || block + FREEBLOCK_HEADER_BYTES > page.length) return [];
    reached = block + page.readUInt16BE(block + 2);
    if (reached < block + FREEBLOCK_HEADER_BYTES || reached > page.length) return [];
    spans.push([block + FREEBLOCK_HEADER_BYTES, reached]);
  }
  for (let pointer = header; pointer < gapStart; pointer += 2) {
    const cell = page.readUInt16BE(pointer);
    if (spans.some(([start, end]) => cell >= start && cell < end)) return [];
  }
  return spans;
}

/** Returns whether that changed the page. */
export function zeroFreeSpace(page: Buffer): boolean {
  const used = freeSpans(page).filter(([start, end]) => page.subarray(start, end).some((byte) => byte !== 0));
  for (const [start, end] of used) page.fill(0, start, end);
  return used.length > 0;
}

/** Where each frame of a write-ahead log begins. Its first four bytes are the number of the page that it holds. */
export function* frameOffsets(logBytes: number, pageSize: number): Generator<number> {
  const frameBytes = FRAME_HEADER_BYTES + pageSize;
  for (let offset = LOG_HEADER_BYTES; offset + frameBytes <= logBytes; offset += frameBytes) yield offset;
}
