#!/usr/bin/env node
// Runs the command line of the module at $SHEETDOKU_WASM, with this machine's files, streams and environment.
"use strict";
const fs = require("node:fs");
const load = require(process.env.SHEETDOKU_WASM);

const OWN_FOLDERS = ["dev", "proc"];

/** Emscripten's standard streams would pass for a terminal, and would not keep bytes as they are. */
function connectStreams(FS) {
    const streams = {
        open(stream) {
            stream.seekable = false;
        },
        read: (stream, heap, offset, length) => fs.readSync(stream.fd, heap, offset, length),
        write: (stream, heap, offset, length) => fs.writeSync(stream.fd, heap, offset, length),
    };
    const device = FS.makedev(100, 0);
    FS.registerDevice(device, streams);
    for (const [name, flags] of [["stdin", "r"], ["stdout", "w"], ["stderr", "w"]]) {
        FS.mkdev(`/dev/${name}`, device);
        FS.open(`/dev/${name}`, flags);
    }
    FS.init.initialized = true;
}

function mountFolders(FS) {
    const { NODEFS } = FS.filesystems;
    // Emscripten's own gives a link's target relative to the mount, and then follows it from the link's folder.
    NODEFS.node_ops.readlink = (node) => {
        if (!FS.isLink(node.mode)) throw new FS.ErrnoError(NODEFS.convertNodeCode({ code: "EINVAL" }));
        return fs.readlinkSync(NODEFS.realPath(node));
    };
    for (const entry of fs.readdirSync("/", { withFileTypes: true })) {
        if (!entry.isDirectory() || OWN_FOLDERS.includes(entry.name)) continue;
        const root = `/${entry.name}`;
        if (!FS.analyzePath(root).exists) FS.mkdir(root);
        FS.mount(NODEFS, { root }, root);
    }
    FS.chdir(process.cwd());
}

function prepare({ FS, ENV }) {
    Object.assign(ENV, process.env);
    connectStreams(FS);
    mountFolders(FS);
}

const wasmBinary = fs.readFileSync(process.env.SHEETDOKU_WASM.replace(/js$/, "wasm"));
load({ wasmBinary, preRun: [prepare], thisProgram: "sheetdoku" }).then((module) => {
    process.exitCode = module.callMain(process.argv.slice(2));
});
