import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css", ".svg": "image/svg+xml" };
const FOLDER = "/games/ludo/";

/** The web bundle under a sub-path, with no Ludo server. As on GitHub Pages, each file may be cached for ten minutes. */
export class StaticHost {
  /** Changes a file's name and text on their way, to stand for another version. */
  edit = { name: (name) => name, text: (text) => text };

  /** Files that it pretends to lack, and answers with its page and 200, as hosts of single pages do. */
  lacks = () => false;

  async open() {
    this.http = createServer(async (request, response) => {
      const asked = this.edit.name(request.url.split("?")[0].replace(FOLDER, "") || "index.html");
      const name = this.lacks(asked) ? "index.html" : asked;
      const file = await readFile(new URL(`../../ui/dist/${name.replaceAll("..", "")}`, import.meta.url)).catch(() => null);
      if (!file || !request.url.startsWith(FOLDER)) return response.writeHead(404).end("Not found");
      response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", "cache-control": "max-age=600" });
      response.end(["index.html", "sw.js"].includes(name) ? this.edit.text(`${file}`) : file);
    });
    await once(this.http.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.http.address().port}${FOLDER}`;
    return this;
  }

  close() {
    this.http.close();
    this.http.closeAllConnections();
  }
}
