// Someone else's site, on a second loopback origin.
import { once } from "node:events";
import { createServer } from "node:http";

/** Serves one page until test `t` ends, and gives its URL. It keeps what it is told in `heard`. */
export async function host(t, body, headers = {}) {
  const listener = `
    window.heard = [];
    addEventListener("message", ({ data }) => heard.push(data));
    for (const type of ["mazeways-result", "mazeways-solved"])
      addEventListener(type, ({ target, detail }) => heard.push({ subject: type, id: target.id, ...detail }));`;
  const page = `<!doctype html><meta charset="utf-8"><title>A course</title><script src="/listen.js"></script>${body}`;
  const server = createServer(({ url }, response) => {
    const [type, text] = url === "/listen.js" ? ["text/javascript", listener] : ["text/html", page];
    response.writeHead(200, { "content-type": type, ...headers }).end(text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Waits for the first message or event with this subject. */
export async function hears(page, subject) {
  const find = (subject) => window.heard.find((message) => message.subject === subject);
  return (await page.waitForFunction(find, subject)).jsonValue();
}
