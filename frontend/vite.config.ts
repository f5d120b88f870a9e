import { defineConfig } from "vite";

const server = process.env.KICKABOUT_SERVER ?? "http://127.0.0.1:9001";
// The server compares Origin with Host, so the proxy must leave Host alone.
const proxy = { target: server, changeOrigin: false };

export default defineConfig({
  build: {
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: {
    proxy: { "/ws": { ...proxy, ws: true }, "/.wrtc": proxy, "/api": proxy },
  },
});
