// The packages, unpacked away from the checkout, and the three ways of linking to the runtime.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import * as host from "./support.js";

const place = fs.mkdtempSync(path.join(os.tmpdir(), "flamewright-"));
fs.chmodSync(place, 0o777);
after(() => fs.rmSync(place, { recursive: true }));
const run = (command, ...words) => host.run(command, words, { cwd: place, timeout: 900_000 });
const packaged = (ending) => path.join(host.build, fs.readdirSync(host.build).find((name) => name.endsWith(ending)));

const prefix = path.join(place, "prefix");
fs.mkdirSync(prefix);
run("tar", "-xf", packaged(".tar.gz"), "-C", prefix, "--strip-components=1");
const examples = path.join(prefix, "share/doc/flamewright/examples");
host.flamewright("export", host.campfire, "--to", "pack", "-o", path.join(place, "pack.json"));

function playsThePack(program) {
  assert.equal(run(program, "pack.json", "80").split("\n")[0], host.nativeHash(host.campfire, 80));
}

function buildConsumer(name, ...options) {
  const source = path.join(host.root, "tests/hosts/consumer");
  run("cmake", "-S", source, "-B", name, "-G", "Ninja", `-DEXAMPLES=${examples}`, ...options);
  run("cmake", "--build", name, "--parallel", String(os.availableParallelism()));
  for (const program of ["shared", "static"]) playsThePack(`${name}/${program}`);
}

test("the program of the .deb renders, bakes and exports for a user who is not root", () => {
  run("dpkg-deb", "--extract", packaged(".deb"), "deb");
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  const options = { cwd: place, env: { PATH: process.env.PATH, HOME: place }, ...user };
  const installed = (...words) => host.run("deb/usr/bin/flamewright", words, options);
  installed("render", "deb/usr/share/flamewright/gallery/candle.json", "--size", "64x64", "-o", "frame.png");
  host.flamewright("render", "candle", "--size", "64x64", "-o", "candle.png");
  assert.deepEqual(fs.readFileSync(path.join(place, "frame.png")), fs.readFileSync(host.inWork("candle.png")));
  installed("bake", "doom", "--frames", "4", "-o", "sheet.png");
  assert.equal(JSON.parse(fs.readFileSync(path.join(place, "sheet.json"))).meta.frame_count, 4);
  installed("export", "doom", "--to", "html", "-o", "page.html");
  assert.ok(fs.statSync(path.join(place, "page.html")).size > 300_000);
  const listing = run("dpkg-deb", "--contents", packaged(".deb"));
  for (const name of ["flamewright.desktop", "flamewright.svg", "licenses/imgui.txt", "licenses/inter.txt"])
    assert.ok(listing.includes(name), name);
});

test("the shared runtime needs no library of the studio's, and exports its C functions alone", () => {
  const library = path.join(prefix, "lib/libflamewright.so");
  assert.doesNotMatch(run("ldd", library), /GL|glfw|X11|assimp|png|gif|exr/);
  assert.doesNotMatch(run("nm", "--dynamic", "--defined-only", "--format=just-symbols", library).trim(), /^(?!fw_)/m);
});

test("find_package links the runtime", () => buildConsumer("found", `-DCMAKE_PREFIX_PATH=${prefix}`));

test("pkg-config links the runtime, shared and static, and the renderer", () => {
  const flags = (...words) => run("pkg-config", `--with-path=${prefix}/lib/pkgconfig`, "--cflags", "--libs", ...words).trim().split(" ");
  run("cc", `${examples}/play.c`, "-o", "shared", ...flags("flamewright"), `-Wl,-rpath,${prefix}/lib`);
  playsThePack("./shared");
  const archives = flags("--static", "flamewright").map((flag) => flag.replace("-lflamewright", "-l:libflamewright.a"));
  run("cc", `${examples}/play.c`, "-o", "static", ...archives);
  playsThePack("./static");
  run("cc", `${examples}/window.c`, "-o", "window", ...flags("flamewright-gl", "glfw3", "gl"));
});

test("FetchContent builds the runtime of the last commit, without the studio's libraries", () => {
  const absent = ["CLI11", "PNG", "GIF", "glfw3", "OpenGL", "PkgConfig", "Python3"];
  buildConsumer(
    "fetched",
    `-DREPOSITORY=${pathToFileURL(host.root)}`,
    `-DCOMMIT=${run("git", "-C", host.root, "rev-parse", "HEAD").trim()}`,
    ...absent.map((name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`),
  );
});
