// Unpacks the folders that site/bundles.py has packed.

export const SITE = new URL("../../", import.meta.url);

/** @param {string} path */
export async function fetched(path) {
  const response = await fetch(new URL(path, SITE));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @param {string} name @returns {Promise<[string, Uint8Array][]>} each file's name and contents */
export async function readBundle(name) {
  /** @type {{parts: string[], files: [string, number][]}} */
  const { parts, files } = await (await fetched(`bundles/${name}.json`)).json();
  const packed = new Blob(await Promise.all(parts.map(async (part) => (await fetched(part)).blob())));
  const reader = packed.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const whole = new Uint8Array(files.reduce((sum, [, size]) => sum + size, 0));
  for (let filled = 0, piece; !(piece = await reader.read()).done; filled += piece.value.length) {
    whole.set(piece.value, filled);
  }
  let end = 0;
  return files.map(([path, size]) => [path, whole.subarray(end, (end += size))]);
}

/**
 * Puts files in an Emscripten file system, without copying them.
 * @param {any} FS @param {string} folder @param {[string, Uint8Array][]} files
 */
export function writeFiles(FS, folder, files) {
  for (const [name, contents] of files) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, contents, { canOwn: true });
  }
}
