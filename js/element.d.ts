// The types of `<maze-ways>`, for `import "mazeways/maze-ways.js"`. The build copies this file to dist/.
// A test checks that the attributes here are those that the element reads.

import type { Asks, Challenge, MoveSet, Panel, Puzzle, View } from "../build/solver/solver.js";

/** A list written as JSON, such as `"[[0, 1], [2, 2]]"`. */
type List = `[${string}]`;
type Numeric = string | number | bigint;
/** A string, because React 19 drops an attribute whose value is `false`. */
type Flag = "true" | "false";

/** The element's attributes. docs/embedding.md describes each. */
export interface MazeWaysAttributes {
  moves?: MoveSet | List;
  stride?: Puzzle["stride"];
  corners?: Puzzle["corners"];
  paths?: Puzzle["paths"];
  length?: Puzzle["length"];
  shape?: Puzzle["shape"];
  starts?: "any" | List;
  goals?: "any" | List;
  within?: List;
  climb?: List;
  visits?: List;
  checkpoints?: List;
  arrows?: List;
  keys?: List;
  doors?: List;
  portals?: List;
  pairs?: List;
  breaks?: Numeric;
  turn?: Numeric;
  facing?: Puzzle["facing"];
  straight?: List;
  link?: string;
  wall?: Numeric;
  judge?: string;
  mod?: Numeric;
  heading?: string;
  note?: string;
  view?: View["name"];
  direction?: View["direction"];
  order?: List;
  pruning?: Flag;
  memo?: Flag;
  ways?: Flag;
  heuristic?: View["heuristic"];
  weight?: Numeric;
  first?: View["first"];
  second?: View["first"];
  "second-heuristic"?: View["heuristic"];
  "second-weight"?: Numeric;
  step?: Numeric;
  rank?: Numeric;
  path?: List;
  panel?: Panel;
  challenge?: Challenge["kind"];
  asks?: Asks;
  "max-walls"?: Numeric;
  target?: Numeric;
  controls?: string;
  "edit-board"?: Flag;
  "edit-rules"?: Flag;
  site?: string;
  standalone?: "" | true;
}

/** The `detail` of each event, by its name after `mazeways-`. */
export interface MazeWaysEventDetails {
  /** An exact count has been made. */
  result: { count: bigint };
  /** A challenge has been solved. `link` is the fragment of its link, or of its set's. */
  solved: { kind: Challenge["kind"]; title?: string; link: string };
  /** A set has been opened, or one of its challenges has been solved, missed or begun again. */
  progress: {
    title: string;
    link: string;
    solved: number;
    total: number;
    standings: ("open" | "solved" | "missed")[];
  };
}

export type MazeWaysEventMap = {
  [Name in keyof MazeWaysEventDetails as `mazeways-${Name}`]: CustomEvent<
    MazeWaysEventDetails[Name]
  >;
};

export interface MazeWaysElement extends HTMLElement {
  /** The current puzzle, with every rule spelled out. Setting an invalid puzzle throws and changes nothing. */
  puzzle: Puzzle;
}

declare global {
  interface HTMLElementTagNameMap {
    "maze-ways": MazeWaysElement;
  }
  // The events bubble, so any element, the document and the window can listen for them.
  interface GlobalEventHandlersEventMap extends MazeWaysEventMap {}
}

/** React 19 sets properties and listeners on a custom element. React 18 sets only attributes. */
type React19Props = { puzzle?: Puzzle } & {
  [Type in keyof MazeWaysEventMap as `on${Type}`]?: (event: MazeWaysEventMap[Type]) => void;
};

// @ts-ignore: a program without React's types has no such module.
declare module "react" {
  // @ts-ignore: as above.
  type MazeWaysHtmlProps = DetailedHTMLProps<HTMLAttributes<MazeWaysElement>, MazeWaysElement>;
  // @ts-ignore: as above. `use` is new in React 19.
  type MazeWaysVersionProps = "use" extends keyof typeof import("react") ? React19Props : unknown;

  namespace JSX {
    interface IntrinsicElements {
      "maze-ways": MazeWaysAttributes &
        MazeWaysHtmlProps &
        MazeWaysVersionProps & { class?: string };
    }
  }
}
