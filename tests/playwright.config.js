import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "results",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    serviceWorkers: "block",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROME },
  },
  projects: ["browser", "disk", "operations", "window", "phones", "slow", "bench", "openapi", "store"].map((name) => ({
    name,
    testDir: name,
    // The windows share one screen and one pointer.
    workers: name === "window" ? 1 : undefined,
  })),
});
