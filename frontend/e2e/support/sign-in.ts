// A sign-in service as Traefik's forward-auth expects one, with a page of its own to sign in on.

import { once } from "node:events";
import { createServer } from "node:http";
import { LOOPBACK } from "./relay";

export const SESSION_COOKIE = "site_session";

/** Its cookie reaches Traefik too, since cookies ignore ports. */
export async function signInService(users: Record<string, { name: string; groups: string }>) {
  const service = createServer(({ url, headers }, response) => {
    const { pathname, searchParams } = new URL(url, origin);
    const login = new RegExp(`${SESSION_COOKIE}=(\\w+)`).exec(headers.cookie ?? "")?.[1];
    const user = users[login];
    if (pathname === "/verify" && user) {
      // Node writes a header's characters as single bytes.
      const name = Buffer.from(user.name).toString("latin1");
      response.writeHead(200, {
        "Remote-User": login,
        "Remote-Name": name,
        "Remote-Groups": user.groups,
      });
    } else if (pathname === "/verify") {
      const back = `https://${headers["x-forwarded-host"]}${headers["x-forwarded-uri"]}`;
      response.writeHead(302, { Location: `${origin}/?back=${encodeURIComponent(back)}` });
    } else if (searchParams.has("login")) {
      const cookie = `${SESSION_COOKIE}=${searchParams.get("login")}; Path=/`;
      response.writeHead(302, { "Set-Cookie": cookie, Location: searchParams.get("back") });
    } else {
      response.writeHead(200, { "Content-Type": "text/html" });
      for (const one of Object.keys(users))
        response.write(`<a href="${url}&login=${one}">${one}</a> `);
    }
    response.end();
  });
  await once(service.listen(0, LOOPBACK), "listening");
  const { port } = service.address();
  const origin = `http://localhost:${port}`;
  return {
    address: `http://${LOOPBACK}:${port}/verify`,
    close: () => service.close().closeAllConnections(),
  };
}
