// Runs jobs one after another in one instance of $SHEETDOKU_WASM, through the page's bridge and with no disk.
// Reads {fonts: [path], jobs: [{job, options: [[name, value]], inputs: [name], files: [path]}]}, where `files` are
// provided under their own paths, and prints a line of JSON for each job.
"use strict";
const crypto = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");
const load = require(process.env.SHEETDOKU_WASM);

const BLOCK = 1024;
const HEAP_MARK = 48 << 20;

/** The bytes in use below HEAP_MARK, found by allocating all the rest. */
function heapInUse(module) {
    const blocks = [];
    do blocks.push(module._malloc(BLOCK - 8));
    while (blocks.at(-1) < HEAP_MARK);
    for (const block of blocks) module._free(block);
    return HEAP_MARK - blocks.length * BLOCK;
}

function run(module, { job: name, options, inputs, files }) {
    const call = (verb, ...values) => module.ccall(`bridge_${verb}`, "number", values.map((v) => typeof v), values);
    const contents = files.map((file) => [file, fs.readFileSync(file)]);
    const results = [];
    const outcome = { messages: [], files: [] };
    module.listener = {
        result: (bytes) => results.push(bytes.slice()),
        message: (code, status, text) => outcome.messages.push(text),
        progress() {},
        file: (file) => outcome.files.push(file),
    };
    const [start, startTime] = [process.cpuUsage(), performance.now()];
    const job = call("new", name);
    const buffers = contents.map(([file, bytes]) => {
        const buffer = module._malloc(bytes.length);
        module.HEAPU8.set(bytes, buffer);
        call("provide", job, file, buffer, bytes.length);
        return buffer;
    });
    const isAccepted = options.every((option) => call("set", job, ...option)) &&
        inputs.every((input) => call("add_input", job, input));
    outcome.status = isAccepted ? call("run", job) : null;
    call("free", job);
    for (const buffer of buffers) module._free(buffer);
    const { user, system } = process.cpuUsage(start);
    const wall = (performance.now() - startTime) / 1e3;
    const digest = crypto.createHash("sha256").update(Buffer.concat(results)).digest("hex");
    return { ...outcome, digest, wall, cpu: (user + system) / 1e6 };
}

function state(module) {
    return {
        memory: module.HEAPU8.length,
        heap: heapInUse(module),
        temporary_files: module.FS.readdir("/tmp").filter((name) => ![".", ".."].includes(name)),
        open_files: module.FS.streams.filter(Boolean).length,
    };
}

async function main({ fonts, jobs }) {
    const wasmBinary = fs.readFileSync(process.env.SHEETDOKU_WASM.replace(/js$/, "wasm"));
    const module = await load({ wasmBinary, noExitRuntime: true });
    module.FS.mkdirTree("/etc/fonts");
    module.FS.writeFile("/etc/fonts/fonts.conf", "<fontconfig><dir>/fonts</dir><cachedir>/cache</cachedir></fontconfig>");
    module.FS.mkdir("/fonts");
    module.FS.mkdir("/cache");
    for (const font of fonts) module.FS.writeFile(`/fonts/${path.basename(font)}`, fs.readFileSync(font));
    for (const job of jobs) console.log(JSON.stringify({ ...run(module, job), ...state(module) }));
}

main(JSON.parse(fs.readFileSync(0, "utf8")));
