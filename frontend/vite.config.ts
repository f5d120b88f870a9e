import { normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { cataloguesPlugin, firstSources } from "./catalogues.js";
import manifest from "./package.json" with { type: "json" };

const root = fileURLToPath(new URL(".", import.meta.url));
const server = process.env.KICKABOUT_SERVER ?? "http://127.0.0.1:9001";
// The server compares Origin with Host, so the proxy must leave Host alone.
const proxy = { target: server, changeOrigin: false };

const { lobby } = firstSources(root);

export default defineConfig({
  // The server may be under any path.
  base: "./",
  plugins: [cataloguesPlugin(root)],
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
    // Left alone, a lobby would come as a dozen files, each with its headers.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"] },
            { name: "lobby", test: (id) => lobby.has(normalize(id)) },
          ],
        },
      },
    },
  },
  server: {
    fs: { allow: [".", "../games"] },
    proxy: { "/ws": { ...proxy, ws: true }, "/.wrtc": proxy, "/.wt": proxy, "/api": proxy },
  },
  test: {
    dir: "..",
    setupFiles: ["checks/english.ts"],
    include: ["frontend/{src,checks}/**/*.test.ts", "games/*/page/**/*.test.ts"],
  },
});
