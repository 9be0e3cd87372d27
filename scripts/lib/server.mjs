import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * Serves `folder` to this machine alone, under the path `base`.
 * `pages` adds responses by path: `{ "a.html": { body, headers } }`.
 */
export async function serve(folder, { base = "/", port = 0, headers = {}, pages = {} } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return void response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    response.setHeaders(new Map(Object.entries(headers)));
    const path = request.url.slice(1).split("?")[0];
    if (!Object.hasOwn(pages, path)) return void files(request, response);
    response
      .writeHead(200, { "content-type": "text/html; charset=utf-8", ...pages[path].headers })
      .end(pages[path].body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
