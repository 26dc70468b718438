// Serves a build of the site as a static host does: with every file gzipped.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";

/** Starts on a free port. Files are compressed beforehand, so that this adds nothing to a timing. */
export async function serveGzipped(folder = "dist") {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = new Map(
    names
      .filter((name) => /\.(html|js)$/.test(name))
      .map((name) => [`/${name}`, gzipSync(readFileSync(`${folder}/${name}`))]),
  );
  const server = createServer(({ url = "" }, response) => {
    const [path] = url.split("?");
    const type = path.endsWith(".js") ? "text/javascript" : "text/html";
    const headers = { "content-type": type, "content-encoding": "gzip" };
    if (files.has(path)) response.writeHead(200, headers).end(files.get(path));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/index.html`, close: () => server.close() };
}
