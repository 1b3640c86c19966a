// In a folder that fetching.py has filled. `run.mjs` answers calls, with a Python that has started
// already; `run.mjs CODE` starts that Python, runs the code, and keeps its memory.
/* global Deno */
import createModule from "./pyodide.asm.mjs";
import { loadPyodide } from "./pyodide.mjs";

const [preparation] = Deno.args;
const python = await loadPyodide({
  jsglobals: { setTimeout, clearTimeout },
  env: { PYTHONHASHSEED: "0" },
  ...(preparation ? { _makeSnapshot: true } : { _loadSnapshot: Deno.readFileSync("memory") }),
  async createPyodideModule(settings) {
    const module = await createModule(settings);
    if (!preparation) module.growMemory(settings.INITIAL_MEMORY); // Room for the kept memory.
    return module;
  },
});
for (const { name } of Deno.readDirSync(".")) {
  if (name.endsWith(".zip")) python.FS.writeFile(`/${name}`, Deno.readFileSync(name));
}
if (preparation) {
  python.runPython(preparation);
  Deno.writeFileSync("memory", python.makeMemorySnapshot());
} else {
  Deno.permissions.revokeSync({ name: "read" });
  python.setStdin({ read: (buffer) => Deno.stdin.readSync(buffer) ?? 0 });
  python.setStdout({ write: (buffer) => Deno.stdout.writeSync(buffer) });
  await python.pyimport("puzzlelib.classroom.sandbox.serving").serve();
}
