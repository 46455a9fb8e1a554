// Vitest's global set-up for the integration tests: builds the site, and bundles its page code into
// one script that a simulated page can run.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    siteFolder: string;
    pageScript: string;
  }
}

export default async function buildSite({ provide }: TestProject) {
  const siteFolder = mkdtempSync(join(tmpdir(), "speedskolen-"));
  execFileSync(".venv/bin/speedskolen", ["build", "--out", siteFolder], { stdio: "pipe" });
  const entryPoints = ["trainer/web/main.ts"];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
  provide("siteFolder", siteFolder);
  provide("pageScript", outputFiles[0].text);
  return () => rmSync(siteFolder, { recursive: true });
}
