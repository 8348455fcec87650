// How scripts/setup.sh gets wasm-bindgen, from a release that the test makes and serves.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect, ROOT, test } from "./fixtures.js";

const pins = readFileSync(join(ROOT, "scripts/releases.sha256"), "utf8");
const [, locked] = readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(/^name = "wasm-bindgen"\nversion = "(.+)"/m);

function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents, { mode: 0o755 });
}

test("set-up takes a ready-built wasm-bindgen only with its pinned checksum, and otherwise compiles it", async ({ server, scratch }) => {
  expect(pins, "the version in Cargo.lock is pinned").toContain(`/wasm-bindgen-${locked}-`);
  cpSync(join(ROOT, "scripts/setup.sh"), join(scratch, "scripts/setup.sh"));
  write(join(scratch, "Cargo.lock"), 'name = "wasm-bindgen"\nversion = "9.9.9"\n');
  write(join(scratch, "release/wasm-bindgen"), "#!/bin/sh\necho wasm-bindgen 9.9.9\n");
  const archive = execFileSync("tar", ["-cz", "release"], { cwd: scratch });
  const ourPins = pins.replaceAll(locked, "9.9.9");
  for (const [path] of ourPins.matchAll(/wasm-bindgen\/.*/g)) write(join(scratch, "host", path), archive);
  server.serve(join(scratch, "host"));

  const setUp = async (list) => {
    write(join(scratch, "scripts/releases.sha256"), list);
    const env = { ...process.env, TALLOW_TOOLS: join(scratch, "tools"), TALLOW_RELEASES: server.url.slice(0, -1) };
    const script = 'set -euo pipefail; . scripts/setup.sh; from_cargo() { echo "compiled $1"; }; need_wasm_bindgen';
    const { stdout } = await promisify(execFile)("bash", ["-c", script], { cwd: scratch, env });
    return [stdout.trim(), existsSync(join(scratch, "tools/bin/wasm-bindgen"))];
  };
  const rightPins = ourPins.replace(/^\w+/gm, createHash("sha256").update(archive).digest("hex"));

  expect(await setUp(ourPins), "another checksum").toEqual(["compiled wasm-bindgen-cli", false]);
  expect(await setUp(pins), "no pin").toEqual(["compiled wasm-bindgen-cli", false]);
  server.fail(/tar\.gz$/);
  expect(await setUp(rightPins), "no download").toEqual(["compiled wasm-bindgen-cli", false]);
  server.mend();
  expect(await setUp(rightPins)).toEqual(["", true]);
});
