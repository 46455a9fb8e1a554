"""CPython in place of the pages' workers. Each line in is a worker's id, a space and a request,
and each line out is the reply to it."""

import sys
from collections import defaultdict

from speed_trainer.api import Api

apis = defaultdict(Api)
for line in sys.stdin:
    worker, request = line.split(" ", 1)
    print(apis[worker].handle(request), flush=True)
