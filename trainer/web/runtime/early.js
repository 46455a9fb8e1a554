// Starts the runtime while the page is still being read, for a widget that can do nothing without it.

import { engine } from "./engine.js";

engine.preload();
