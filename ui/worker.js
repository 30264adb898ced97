// The end of the worker's script, after wasm-bindgen's part. Null tells the page that it failed.
const loaded = wasm_bindgen({ module_or_path: self.location.href.replace(/\.js$/, "_bg.wasm") });

self.onmessage = async ({ data }) => {
  self.postMessage(await loaded.then(() => wasm_bindgen.answer(data)).catch(() => null));
};
