// Someone else's site, on a second loopback origin.
import { once } from "node:events";
import { createServer } from "node:http";

/** Serves a page until test `t` ends, and returns its URL. The page logs messages and events in `heard`. */
export async function host(t, body, headers = {}) {
  const listener = `
    window.heard = [];
    addEventListener("message", ({ data }) => heard.push(data));
    for (const type of ["mazeways-result", "mazeways-solved", "mazeways-progress"])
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

/**
 * Starts a server that logs the path of each request in `heard`. `tries` is a script that tries every
 * way to reach that server and the page around it, and returns what it reached. The synchronous request
 * comes last, which gives the others time to arrive.
 */
export async function listener(t) {
  const heard = [];
  const server = createServer(({ url }, response) => {
    heard.push(url);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const at = `127.0.0.1:${server.address().port}`;
  const tries = `(() => {
    const blind = [
      () => postMessage("hello"),
      () => fetch("http://${at}/fetch", { mode: "no-cors" }).catch(() => {}),
      () => import("http://${at}/import").catch(() => {}),
      () => importScripts("http://${at}/script"),
      () => new WebSocket("ws://${at}/socket"),
      () => new EventSource("http://${at}/events"),
      () => new Worker("data:,fetch('http://${at}/worker').catch(() => {})"),
    ];
    const seen = {
      document: () => document.title,
      parent: () => parent.location,
      localStorage: () => localStorage.length,
      indexedDB: () => indexedDB.open("secret"),
      xhr() {
        const request = new XMLHttpRequest();
        request.open("GET", "http://${at}/xhr", false);
        request.send();
        if (!request.status) throw request;
      },
    };
    const works = (way) => { try { way(); return true; } catch { return false; } };
    blind.forEach(works);
    const reached = Object.keys(seen).filter((name) => works(seen[name]));
    return "origin " + origin + ", reached " + (reached.join(" ") || "nothing");
  })()`;
  return { url: `http://${at}/`, heard, tries };
}
