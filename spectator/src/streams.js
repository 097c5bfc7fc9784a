// Reading strangers' bytes, never more than a limit.

import { concatBytes } from "@noble/hashes/utils.js";

export async function readAll(stream, limit, what) {
  const reader = stream.getReader();
  const chunks = [];
  for (let size = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return concatBytes(...chunks);
    if ((size += value.length) > limit) {
      await reader.cancel();
      throw new Error(`${what} is larger than ${limit} bytes.`);
    }
    chunks.push(value);
  }
}

export async function gunzip(blob, limit, what) {
  try {
    return await readAll(blob.stream().pipeThrough(new DecompressionStream("gzip")), limit, what);
  } catch (error) {
    throw error instanceof TypeError ? new Error(`${what} is not gzip, or is damaged.`) : error;
  }
}

export const parseJson = (bytes) => JSON.parse(new TextDecoder().decode(bytes));
