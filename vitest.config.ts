import { defineConfig } from "vitest/config";

const INTEGRATION = "tests/web/**/*.integration.test.ts";
const shared = { testTimeout: 60_000, maxWorkers: "100%" };

export default defineConfig({
  test: {
    projects: [
      // A unit test that needs a document starts with the comment `@vitest-environment happy-dom`.
      {
        test: {
          ...shared,
          name: "unit",
          include: ["tests/**/*.test.{js,ts}"],
          exclude: [INTEGRATION],
        },
      },
      // These make their own pages, so their files can share a process and its Python.
      {
        test: {
          ...shared,
          name: "integration",
          include: [INTEGRATION],
          globalSetup: "tests/web/simulation/build-site.ts",
          isolate: false,
        },
      },
    ],
  },
});
