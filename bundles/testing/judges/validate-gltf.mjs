#!/usr/bin/env node
// Prints a line for each error and warning that the Khronos validator finds in the files named.
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import validator from "gltf-validator";

const WARNING = 1; // 0 is an error; information and hints come after
const bytesOf = async (path) => new Uint8Array(await readFile(path));

for (const file of process.argv.slice(2)) {
  const report = await validator.validateBytes(await bytesOf(file), {
    uri: basename(file),
    maxIssues: 0,
    externalResourceFunction: (uri) => bytesOf(join(dirname(file), decodeURIComponent(uri))),
  });
  for (const issue of report.issues.messages.filter(({ severity }) => severity <= WARNING)) {
    console.log(`${basename(file)}: ${issue.code} at ${issue.pointer ?? issue.offset}: ${issue.message}`);
  }
}
