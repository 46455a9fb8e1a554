// Starts Pyodide on the standard library that is given, and prints the files of it that are loaded.

import { loadPyodide } from "pyodide";

/** @type {{argv: string[]}} */
const node = Reflect.get(globalThis, "process");
const pyodide = await loadPyodide({ stdLibURL: node.argv[2] });
for (const folder of ["engine", "trainer"]) {
  pyodide.mountNodeFS(`/${folder}`, folder);
}
console.log(
  pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/engine", "/trainer"]
import speed_trainer.api, speed_trainer.relatives.intro
import speed_trainer.fours, speed_trainer.slap, speed_trainer.spit
# Loaded only when they are needed: to read a zip file, and to report an exception.
import encodings.cp437, encodings.ascii, traceback, linecache, tokenize, ast
files = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
"\\n".join(sorted(file.split(".zip/")[1] for file in files if ".zip/" in file))
`),
);
