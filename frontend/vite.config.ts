import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

const server = process.env.KICKABOUT_SERVER ?? "http://127.0.0.1:9001";
// The server compares Origin with Host, so the proxy must leave Host alone.
const proxy = { target: server, changeOrigin: false };

export default defineConfig({
  resolve: {
    alias: { "@kickabout/kit": fileURLToPath(new URL("src/kit", import.meta.url)) },
    // The games lie outside this folder, and would not find its packages.
    dedupe: Object.keys(manifest.dependencies),
  },
  build: {
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
  server: {
    fs: { allow: [".", "../games"] },
    proxy: { "/ws": { ...proxy, ws: true }, "/.wrtc": proxy, "/.wt": proxy, "/api": proxy },
  },
  test: { dir: "..", include: ["frontend/{src,checks}/**/*.test.ts", "games/*/page/**/*.test.ts"] },
});
