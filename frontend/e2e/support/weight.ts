// Counts what a page fetches, as it crosses the network.

import type { Page } from "@playwright/test";

export function weigh(page: Page) {
  const sizes: Promise<number>[] = [];
  page.on("request", (request) => {
    const size = async () => {
      await (await request.response()).finished();
      const { responseBodySize, responseHeadersSize } = await request.sizes();
      return responseBodySize + responseHeadersSize;
    };
    // A worker made in the page is read from a blob.
    if (request.url().startsWith("http")) sizes.push(size());
  });
  return async () => (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}
