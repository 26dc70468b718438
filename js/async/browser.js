// `mazeways/async` for browsers and bundlers, where a call runs in a web worker.

import workerSource from "inline:core/solver/worker.js";
import { webWorkers } from "../../www/core/solver/spawn.js";
import { inWorkers } from "./calls.js";

export const inWorker = inWorkers((solver) => webWorkers(workerSource, solver));
