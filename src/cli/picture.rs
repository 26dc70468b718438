//! Reads a maze from a PNG or JPEG file, and asks the user about whatever is in doubt.

use crate::error::{Result, bad_input};
use crate::number::{read_integer, read_size};
use crate::picture::{PictureOptions, PictureReading, Pixels, Shade, check_size, read_picture};
use crate::puzzle::Puzzle;
use crate::writer;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use std::io::Cursor;

/// A question shows the maze as it was read, if that takes no more than this many characters.
const MOST_SHOWN: usize = 8000;
const MOST_PLACES_NAMED: usize = 5;

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {
    /// The part of the picture to read, in pixels
    #[arg(long, value_name = "LEFT,TOP,RIGHT,BOTTOM", value_parser = read_crop)]
    crop: Option<(u32, u32, u32, u32)>,
    /// The picture's rows and columns of cells, such as 15x21
    #[arg(long, value_name = "SIZE", value_parser = read_size)]
    cells: Option<(u32, u32)>,
    /// Whether the walls are darker or lighter than the floor
    #[arg(long, alias = "wall-color", value_name = "SHADE", ignore_case = true)]
    wall_colour: Option<Shade>,
    /// Take the picture as it was read, even if some of it is in doubt
    #[arg(long)]
    accept: bool,
}

pub fn is_picture(bytes: &[u8]) -> bool {
    matches!(image::guess_format(bytes), Ok(ImageFormat::Png | ImageFormat::Jpeg))
}

impl PictureFlags {
    pub fn are_given(&self) -> bool {
        self.crop.is_some() || self.cells.is_some() || self.wall_colour.is_some() || self.accept
    }

    /// The maze in a picture's file.
    pub fn read(&self, file: &[u8], has_ends: bool) -> Result<Puzzle> {
        let PictureFlags { crop, cells, wall_colour, accept } = *self;
        let picture = decode(file)?;
        let pixels = Pixels::new(picture.width(), picture.height(), &picture)?;
        let mut reading = read_picture(&pixels, &PictureOptions { crop, cells, wall_colour })?;
        reading.ends_doubt.take_if(|_| has_ends);
        if accept || reading.doubts.is_empty() && reading.ends_doubt.is_none() {
            return Ok(reading.puzzle);
        }
        Err(bad_input!("{}", question(&reading)))
    }
}

fn decode(file: &[u8]) -> Result<RgbaImage> {
    let failed = |cause: ImageError| bad_input!("the picture cannot be decoded: {cause}");
    let format = image::guess_format(file).map_err(failed)?;
    let mut decoder =
        ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(failed)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    // A phone stores a photograph as the camera saw it, with a note of how to turn it.
    let orientation = decoder.orientation().map_err(failed)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(failed)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

/// Shows what was read and what is in doubt, and says which flags settle it.
fn question(reading: &PictureReading) -> String {
    let grid = reading.puzzle.grid.as_deref().unwrap_or_default();
    let mut lines =
        vec![format!("the picture was read as {} x {} cells, but:", grid.len(), grid[0].len())];
    lines
        .extend(reading.doubts.iter().chain(&reading.ends_doubt).map(|doubt| format!("  {doubt}")));
    let cells = reading.doubtful_cells.iter().map(|cell| format!("the cell {cell}"));
    let sides =
        reading.doubtful_fences.iter().map(|it| format!("the side {}", serde_json::json!(it)));
    lines
        .extend(cells.chain(sides).take(MOST_PLACES_NAMED).map(|place| format!("  check {place}")));
    let maze = writer::format(std::slice::from_ref(&reading.puzzle), "text");
    lines.extend(maze.ok().filter(|it| it.len() <= MOST_SHOWN).map(|it| it.trim_end().into()));
    lines.push("If that is right, pass --accept.".into());
    if reading.ends_doubt.is_some() {
        lines.push("To choose the ends, pass --starts and --goals. They may be:".into());
        lines.extend(
            reading
                .ends
                .iter()
                .map(|it| format!("  {},{}  {}", it.cell.row, it.cell.column, it.name)),
        );
    }
    if !reading.doubts.is_empty() {
        lines.push("To read it in another way, pass --crop, --cells or --wall-colour.".into());
        lines.push("To mend it by hand, save it with `mazeways convert FILE --accept`.".into());
    }
    lines.join("\n")
}

fn read_crop(text: &str) -> Result<(u32, u32, u32, u32), &'static str> {
    match text.split(',').map(read_integer).collect::<Result<Vec<u32>>>().as_deref() {
        Ok(&[left, top, right, bottom]) => Ok((left, top, right, bottom)),
        _ => Err("expected four numbers, such as 10,40,610,440"),
    }
}
