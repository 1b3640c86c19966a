// node pyodide.mjs PYODIDE_FOLDER ARCHIVE SCRIPT: run a script with the archive, still zipped, on the path.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, archive, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.FS.writeFile("/course.zip", readFileSync(archive));
try {
  pyodide.runPython("import sys; sys.path.insert(0, '/course.zip')");
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
