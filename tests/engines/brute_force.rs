//! The definition of a puzzle's paths, written out with no pruning and no cleverness.

use mazeways::puzzle::{Cell, Maze, Paths, Span};

/// Every path in order, or `None` if the search is too long for a test.
pub fn paths(maze: &Maze) -> Option<Vec<Vec<Cell>>> {
    let (mut found, mut steps) = (Vec::new(), 30_000);
    for start in maze.open_starts() {
        extend(maze, &mut vec![start], &mut found, &mut steps)?;
    }
    let open = maze.board().open_cells() as usize;
    let length = |path: &Vec<Cell>| {
        path.windows(2).fold(Span::default(), |sum, pair| sum + maze.span(pair[0], pair[1]))
    };
    let least = found.iter().map(length).min();
    let kind = maze.normalize().paths;
    found.retain(|path| match kind {
        Paths::All => true,
        Paths::Shortest => Some(length(path)) == least,
        Paths::Cover => path.len() == open,
        Paths::Meet => path.len() == open && open % 2 == 1,
    });
    Some(found)
}

fn extend(
    maze: &Maze,
    path: &mut Vec<Cell>,
    found: &mut Vec<Vec<Cell>>,
    steps: &mut u32,
) -> Option<()> {
    *steps = steps.checked_sub(1)?;
    let (at, mut landings) = (path[path.len() - 1], Vec::new());
    if maze.is_goal(at) {
        found.push(path.clone());
    }
    maze.moves_from(at, &mut landings);
    for next in landings {
        if !path.contains(&next) {
            path.push(next);
            extend(maze, path, found, steps)?;
            path.pop();
        }
    }
    Some(())
}
