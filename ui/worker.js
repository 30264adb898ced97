// The end of the worker's script, after wasm-bindgen's part. Null tells the page that it failed.
const beside = (ending) => self.location.href.replace(/\.js$/, ending);
const loaded = wasm_bindgen({ module_or_path: beside("_bg.wasm") });

async function answer(question) {
  await loaded;
  const task = wasm_bindgen.Task.read(question);
  const net = task.missing_net();
  if (net) task.take_net(new Uint8Array(await (await fetch(beside(`-${net}.bin`))).arrayBuffer()));
  return task.answer();
}

self.onmessage = async ({ data }) => {
  self.postMessage(await answer(data).catch(() => null));
};
