import { existsSync } from "node:fs";
import { chromium, type Browser, type Page } from "@playwright/test";
import { preview } from "vite";

const systemChromium = "/usr/bin/chromium";

/** Debian's Chromium if it is there, and else the one that `npx playwright install` brings. */
export function launchBrowser(): Promise<Browser> {
  return chromium.launch(existsSync(systemChromium) ? { executablePath: systemChromium } : {});
}

/** Serves a built site from a sub-folder on the loopback address, and opens it. */
export async function openSite(outDir: string): Promise<{ page: Page; close(): Promise<void> }> {
  const server = await preview({
    configFile: false,
    base: "/some/folder/",
    appType: "mpa",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0, cors: false },
  });
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls?.local[0] ?? "", { timeout: 0 });
  return { page, close: () => browser.close().then(() => server.close()) };
}
