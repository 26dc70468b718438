//! Mazes are drawn in many styles and read back.

mod drawing;

use drawing::{BLACK, Plan, Style, WHITE, plan};
use image::RgbaImage;
use mazeways::picture::{PictureOptions, PictureReading, Pixels, Shade, read_picture};
use mazeways::random::Random;
use serde_json::{Value, json};

fn read_with(picture: &RgbaImage, options: &PictureOptions) -> mazeways::Result<PictureReading> {
    read_picture(&Pixels::new(picture.width(), picture.height(), picture)?, options)
}

fn read(picture: &RgbaImage) -> mazeways::Result<PictureReading> {
    read_with(picture, &PictureOptions::default())
}

fn grid_of(plan: &Plan) -> Vec<String> {
    plan.iter().map(|row| row.iter().map(|&it| if it { '#' } else { '.' }).collect()).collect()
}

/// The puzzle that a plan stands for, when it is drawn in this style.
fn puzzle_of(plan: &Plan, style: &Style) -> Value {
    let [height, width] = [plan.len(), plan[0].len()];
    let places = (0..height).flat_map(|y| (0..width).map(move |x| [y, x]));
    let is_gap =
        |&[y, x]: &[usize; 2]| !plan[y][x] && (y % (height - 1) == 0 || x % (width - 1) == 0);
    let mut ends = Vec::from_iter(places.filter(is_gap));
    if style.wall == style.passage {
        return json!({ "grid": grid_of(plan), "starts": [ends[0]], "goals": [ends[1]] });
    }
    ends.iter_mut()
        .for_each(|[y, x]| (*y, *x) = ((*y).min(height - 2) / 2, (*x).min(width - 2) / 2));
    ends.sort();
    let rooms = (1..height).step_by(2).flat_map(|y| (1..width).step_by(2).map(move |x| [y, x]));
    let fences = rooms.flat_map(|[y, x]| {
        let sides =
            [(x + 2 < width && plan[y][x + 1], "R"), (y + 2 < height && plan[y + 1][x], "D")];
        sides.into_iter().filter(|it| it.0).map(move |it| json!([y / 2, x / 2, it.1]))
    });
    let grid = vec![".".repeat(width / 2); height / 2];
    json!({ "grid": grid, "fences": Vec::from_iter(fences), "starts": [ends[0]], "goals": [ends[1]] })
}

fn between(random: &mut Random, least: f64, most: f64) -> f64 {
    least + random.fraction() * (most - least)
}

fn random_style(random: &mut Random) -> Style {
    let [wall, passage] = match random.below(6) {
        0 => [1.0 + random.below(3) as f64; 2],
        1 => [between(random, 3.0, 18.0); 2],
        2 => [1.0, 3.0 + random.below(20) as f64],
        3 => [between(random, 8.0, 14.0), between(random, 3.0, 4.0)],
        _ => [between(random, 1.5, 4.0), between(random, 8.0, 26.0)],
    };
    let mut style = Style::plain(wall, passage);
    let mut tone = |least: usize| {
        let mut channel = || (least + random.below(80)) as u8;
        [channel(), channel(), channel(), 255]
    };
    let (dark, light, grey, clear) = (tone(0), tone(175), tone(90), [0; 4]);
    let schemes = [
        [BLACK, WHITE, WHITE],
        [dark, light, light],
        [light, dark, dark],
        [dark, light, grey],
        [[220, 30, 30, 255], [30, 110, 220, 255], [30, 110, 220, 255]],
        [dark, clear, clear],
        [WHITE, clear, clear],
    ];
    style.colours = schemes[random.below(schemes.len())];
    style.margin = [0.0, 1.0 + random.below(50) as f64][random.below(4).min(1)];
    // One-pixel walls and two-pixel cells do not survive blurring.
    if wall > 1.0 && passage > 2.0 {
        style.is_smooth = wall.fract() > 0.0 && (passage < 5.0 || random.chance(0.7));
        style.stretch =
            if style.is_smooth && random.chance(0.2) { between(random, 1.0, 1.6) } else { 1.0 };
        style.has_title = style.margin > 5.0 && wall + passage > 12.0 && random.chance(0.3);
        if style.colours[1] != clear {
            style.blur = if random.chance(0.3) { between(random, 0.4, 0.8) as f32 } else { 0.0 };
            style.jpeg_quality = random.chance(0.4).then(|| 60 + random.below(36) as u8);
        }
    }
    style
}

#[test]
fn mazes_in_many_styles_are_read_back_exactly() {
    let mut doubted = 0;
    for seed in 0..300 {
        let random = &mut Random::new(seed);
        let size = [0; 2].map(|_| 4 + random.below(14));
        let (plan, style) = (plan(random, size), random_style(random));
        let reading = read(&style.draw(&plan)).unwrap();
        assert_eq!(json!(reading.puzzle), puzzle_of(&plan, &style), "seed {seed}: {style:?}");
        doubted += usize::from(!reading.doubts.is_empty() || reading.ends_doubt.is_some());
    }
    assert!(doubted <= 3, "{doubted} right readings were doubted");
}

#[test]
fn blocks_with_no_border_are_read_from_a_panel() {
    for seed in 0..60 {
        let random = &mut Random::new(seed);
        let ([rows, columns], density) =
            ([0; 2].map(|_| 6 + random.below(20)), between(random, 0.15, 0.3));
        let plan: Plan =
            (0..rows).map(|_| (0..columns).map(|_| random.chance(density)).collect()).collect();
        let side = between(random, 6.0, 30.0);
        let colours = [[50, 58, 75, 255], WHITE, [235, 229, 217, 255]];
        let style = Style { colours, margin: 20.0, is_smooth: true, ..Style::plain(side, side) };
        let reading = read(&style.draw(&plan)).unwrap();
        assert_eq!(reading.puzzle.grid, Some(grid_of(&plan)), "seed {seed}");
        assert!(reading.ends_doubt.is_some());
    }
}

#[test]
fn empty_outer_rows_are_kept_on_a_panel_and_doubted_without_one() {
    let rows = ["........", "........", "...#..#.", ".#......", "....#...", "..#...#.", "........"];
    let plan: Plan = rows.iter().map(|row| row.chars().map(|it| it == '#').collect()).collect();
    let style = |margin| Style {
        colours: [BLACK, WHITE, margin],
        margin: 20.0,
        ..Style::plain(30.0, 30.0)
    };
    let on_panel = read(&style([235, 229, 217, 255]).draw(&plan)).unwrap();
    assert_eq!((on_panel.puzzle.grid, on_panel.doubts), (Some(grid_of(&plan)), vec![]));
    assert!(read(&style(WHITE).draw(&plan)).unwrap().doubts.concat().contains("no border"));
}

#[test]
fn a_long_strip_is_read() {
    let is_wall = |y: usize, x: usize| match y {
        0 | 6 => true,
        _ => x.is_multiple_of(2) && y != if x.is_multiple_of(4) { 1 } else { 5 },
    };
    let plan: Plan = (0..7).map(|y| (0..401).map(|x| is_wall(y, x)).collect()).collect();
    assert_eq!(
        read(&Style::plain(3.0, 3.0).draw(&plan)).unwrap().puzzle.grid,
        Some(grid_of(&plan))
    );
}

#[test]
fn a_turned_maze_is_never_misread_in_silence() {
    for seed in 0..80 {
        let random = &mut Random::new(seed);
        let (plan, degrees) = (plan(random, [12, 12]), 0.1 * 1.08_f64.powi(seed as i32));
        let wall = [2.0, 8.0][random.below(2)];
        let style =
            Style { degrees, margin: 50.0, is_smooth: true, ..Style::plain(wall, 16.0 - wall) };
        match read(&style.draw(&plan)) {
            Ok(reading) => {
                let is_right = json!(reading.puzzle) == puzzle_of(&plan, &style);
                assert!(degrees < 1.5 && (is_right || !reading.doubts.is_empty()), "{degrees}");
            }
            Err(error) => assert!(
                degrees > 0.5 && (degrees < 1.5 || error.to_string().contains("skewed")),
                "{degrees}: {error}"
            ),
        }
    }
}

#[test]
fn round_and_hexagonal_mazes_are_refused_with_the_reason() {
    for cell in [9.0, 14.0, 25.0, 40.0] {
        for is_smooth in [false, true] {
            let style = Style { is_smooth, ..Style::plain(2.0, cell) };
            let is_open = |a: f64, b: f64| (a.floor() * 12.9898 + b.floor() * 78.233).sin() > 0.3;
            let round = style.paint([400.0; 2], |[y, x]| {
                let (ring, turn) =
                    ((y - 200.0).hypot(x - 200.0) / cell, (y - 200.0).atan2(x - 200.0) * 5.0);
                let is_wall = ring.fract() * cell < 2.0 && !is_open(ring, turn)
                    || turn.rem_euclid(1.0) * ring * cell < 10.0 && is_open(turn, ring);
                usize::from(!is_wall || ring * cell > 195.0)
            });
            assert!(read(&round).unwrap_err().to_string().contains("round maze"), "{cell}");
            let hexagonal = style.paint([400.0; 2], |[y, x]| {
                let pitch = cell * 0.75_f64.sqrt();
                let near = (0..9).map(|it| {
                    let row = (y / pitch).round() + f64::from(it / 3 - 1);
                    let column = (x / cell - row / 2.0).round() + f64::from(it % 3 - 1);
                    ((y - row * pitch).hypot(x - (column + row / 2.0) * cell), row, column)
                });
                let mut near = Vec::from_iter(near);
                near.sort_by(|a, b| a.0.total_cmp(&b.0));
                let [a, b] = [near[0], near[1]];
                usize::from(b.0 * b.0 - a.0 * a.0 > 2.0 * cell || is_open(a.1 + b.1, a.2 + b.2))
            });
            let reason = read(&hexagonal).unwrap_err().to_string();
            assert!(
                reason.contains(if cell < 10.0 { "directions" } else { "hexagonal" }),
                "{cell}: {reason}"
            );
        }
    }
}

#[test]
fn a_half_drawn_wall_is_doubtful() {
    let (plan, style) = (plan(&mut Random::new(1), [6, 6]), Style::plain(2.0, 18.0));
    let (y, x) =
        (0..25).map(|it| (it / 5, it % 5)).find(|&(y, x)| !plan[2 * y + 1][2 * x + 2]).unwrap();
    let mut picture = style.draw(&plan);
    for pixel in 0..24 {
        picture.get_pixel_mut(20 * x as u32 + 20 + pixel % 2, 20 * y as u32 + pixel / 2).0 = BLACK;
    }
    let reading = read(&picture).unwrap();
    assert_eq!(json!(reading.doubtful_fences), json!([[y, x, "R"]]));
    assert_eq!(reading.doubts[0], "1 place could be wall or open");
}

#[test]
fn walls_that_are_fainter_or_in_another_colour_are_doubted() {
    let plan = plan(&mut Random::new(1), [6, 6]);
    let doors = (1..12).step_by(2).flat_map(|y| (2..12).step_by(2).map(move |x| (y, x)));
    let (y, x) =
        doors.filter(|&(y, x)| !plan[y][x]).nth(6).map(|(y, x)| (y as u32, x as u32)).unwrap();
    let with_wall = |style: Style, width: u32, colour| {
        let (mut picture, [wall, passage]) =
            (style.draw(&plan), [style.wall as u32, style.passage as u32]);
        let patch = RgbaImage::from_pixel(width, passage, image::Rgba(colour));
        let [left, top] =
            [x / 2 * (wall + passage) + (wall - width) / 2, y / 2 * (wall + passage) + wall];
        image::imageops::replace(&mut picture, &patch, left.into(), top.into());
        read(&picture).unwrap()
    };
    for (width, colour) in [(1, BLACK), (5, [180, 180, 180, 255]), (5, [200, 0, 0, 255])] {
        let reading = with_wall(Style::plain(5.0, 20.0), width, colour);
        let fence = mazeways::puzzle::Fence(y / 2, x / 2 - 1, mazeways::puzzle::Side::Right);
        assert_eq!(reading.doubtful_fences, [fence], "{colour:?}");
        assert!(reading.puzzle.fences.unwrap().contains(&fence));
    }
    for colour in [[180, 180, 180, 255], [120, 0, 0, 255]] {
        assert_eq!(with_wall(Style::plain(12.0, 12.0), 12, colour).doubtful_cells, [[y, x].into()]);
    }
}

#[test]
fn the_options_override_what_is_found() {
    let (plan, style) = (plan(&mut Random::new(2), [3, 4]), Style::plain(10.0, 10.0));
    let mut picture = RgbaImage::from_pixel(300, 100, image::Rgba(WHITE));
    image::imageops::replace(&mut picture, &style.draw(&plan), 200, 15);
    image::imageops::replace(
        &mut picture,
        &Style::plain(7.0, 7.0).draw(&drawing::plan(&mut Random::new(3), [6, 9])),
        3,
        3,
    );
    let options = PictureOptions { crop: Some((190, 0, 300, 100)), ..PictureOptions::default() };
    let cropped = read_with(&picture, &options).unwrap();
    assert_eq!(json!(cropped.puzzle), puzzle_of(&plan, &style));
    let (left, top, right, bottom) = cropped.bounds;
    assert_eq!([left, top, right, bottom].map(f64::round), [200.0, 15.0, 290.0, 85.0]);

    let doubled = read_with(&picture, &PictureOptions { cells: Some((14, 9)), ..options.clone() });
    let twice = plan.iter().flat_map(|row| [row.clone(), row.clone()]).collect();
    assert_eq!(doubled.unwrap().puzzle.grid, Some(grid_of(&twice)));

    let options = PictureOptions { wall_colour: Some(Shade::Light), ..PictureOptions::default() };
    let swapped = read_with(&style.draw(&plan), &options).unwrap();
    assert_eq!(swapped.wall_colour, Shade::Light);
    // The old border is now floor, which is left out as a margin.
    let inside = plan[1..6].iter().map(|row| row[1..8].iter().map(|it| !it).collect()).collect();
    assert_eq!(swapped.puzzle.grid, Some(grid_of(&inside)));
}

#[test]
fn bad_pictures_and_options_are_refused() {
    let message =
        |picture: &RgbaImage, options| read_with(picture, &options).unwrap_err().to_string();
    let (blank, usual) = (RgbaImage::new(40, 30), PictureOptions::default());
    assert!(message(&blank, usual.clone()).contains("blank"));
    assert!(
        message(&blank, PictureOptions { crop: Some((0, 0, 41, 30)), ..usual.clone() })
            .starts_with("crop:")
    );
    assert!(
        message(&blank, PictureOptions { cells: Some((0, 4)), ..usual }).contains("1 to 30 rows")
    );
    assert!(Pixels::new(2, 2, &[0; 15]).is_err());
    assert!(matches!(Pixels::new(4001, 4000, &[]), Err(mazeways::Error::TooLarge(_))));
}

#[test]
fn any_pixels_give_a_valid_puzzle_or_an_error() {
    for seed in 0..400 {
        let random = &mut Random::new(seed);
        let ([width, height], scale) =
            ([0; 2].map(|_| 1 + random.below(40) as u32), 1 + random.below(9) as u32);
        let colours =
            Vec::from_iter((0..2 + random.below(3)).map(|_| (random.seed() as u32).to_le_bytes()));
        let patches = Vec::from_iter((0..1600).map(|_| colours[random.below(colours.len())]));
        let picture = RgbaImage::from_fn(width, height, |x, y| {
            image::Rgba(patches[(y / scale * 40 + x / scale) as usize])
        });
        let cells =
            random.chance(0.3).then(|| (1 + random.below(9) as u32, 1 + random.below(9) as u32));
        let wall_colour = random.chance(0.3).then_some(Shade::Light);
        if let Ok(reading) = read_with(&picture, &PictureOptions { cells, wall_colour, crop: None })
        {
            mazeways::puzzle::Maze::new(&reading.puzzle).unwrap();
        }
    }
}
