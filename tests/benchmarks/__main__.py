import sys
from importlib import import_module

PARTS = ("loading", "playing", "memory", "trainer", "bots")

for part in sys.argv[1:] or PARTS:
    if part not in PARTS:
        sys.exit(f"No benchmark is called {part!r}. Choose from: {', '.join(PARTS)}.")
    print(f"\n{part}", flush=True)
    for measure, figure in import_module(f"tests.benchmarks.{part}").run():
        print(f"  {measure:<58}{figure}", flush=True)
