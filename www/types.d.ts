// The types that nearly every file speaks of, and so need not import.

type Cell = import("../build/solver/solver.js").Cell;
type Path = import("../build/solver/solver.js").Path;
type Puzzle = import("../build/solver/solver.js").Puzzle;
type Maze = import("./core/maze.js").Maze;
type State = import("./core/state.js").State;
type Page = import("./ui/page.js").Page;
type Markup = import("./ui/page.js").Markup;
type FieldEvent = import("./ui/controls.js").FieldEvent;
type Choice<Value> = import("./ui/controls.js").Choice<Value>;
