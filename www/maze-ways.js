// The entry of maze-ways.js, the script that defines `<maze-ways>` and carries everything that it needs.

import { defineElement } from "./element/element.js";
import { loader } from "./element/loader.js";
import * as rest from "./element/rest.js";

loader.add(rest);
defineElement();
