// The live page's worker. It follows Go's own wasm_exec.js, and starts the engine.

/** @typedef {{importObject: WebAssembly.Imports, run: (instance: WebAssembly.Instance) => Promise<void>}} Runtime */

/** @param {string} base64 */
function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {{engine: string, packs: string, start: string}} cargo */
async function run({ engine, packs, start }) {
  /** @param {(request: string, changed: string) => void} take */
  const ready = (take) => {
    self.onmessage = ({ data }) => take(data.request, data.changed);
    postMessage("ready");
  };
  Object.assign(self, { packs: bytesOf(packs), start, ready }); // the engine reads these

  /** @type {Runtime} */
  const go = new (Reflect.get(self, "Go"))();
  // A Blob would do, but WebKit cannot read one in a worker of a page that was opened from a disk.
  const unpacked = new Response(bytesOf(engine)).body?.pipeThrough(new DecompressionStream("gzip"));
  const wasm = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  await go.run(instance);
  throw new Error("the engine ended");
}

self.onmessage = ({ data }) => run(data).catch(reportError);
