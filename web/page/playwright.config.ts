import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/site.ts";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../build/page-tests",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // These only end a test that hangs. Speed is measured by bench/.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: { launchOptions, locale: "en-GB", viewport: { width: 1280, height: 800 } },
});
