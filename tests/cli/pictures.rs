//! Pictures as FILE.

use super::{RING, answer, run};
use image::{GrayImage, ImageFormat, Luma};
use std::io::Cursor;

const MAZE: [&str; 7] =
    ["#.#######", "#.......#", "#.#.###.#", "#.#...#.#", "#.###.#.#", "#.......#", "#######.#"];

fn picture(rows: &[&str], format: ImageFormat) -> Vec<u8> {
    let is_wall = |x: u32, y: u32| rows[y as usize / 10].as_bytes()[x as usize / 10] == b'#';
    let size = [rows[0].len(), rows.len()].map(|cells| 10 * cells as u32);
    let mut file = Cursor::new(Vec::new());
    let picture =
        GrayImage::from_fn(size[0], size[1], |x, y| Luma([if is_wall(x, y) { 0 } else { 255 }]));
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn png_and_jpeg_are_read_with_the_gaps_as_the_ends() {
    let text = MAZE.join("\n").replacen('.', "S", 1).replace("#######.#", "#######G#");
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let file = picture(&MAZE, format);
        assert_eq!(answer("convert --to text", &file), format!("{text}\n"));
        assert_eq!(
            answer("count --moves right-down", &file),
            answer("count --moves right-down", &text)
        );
    }
}

#[test]
fn a_doubt_is_a_question_that_flags_answer() {
    let mut closed = MAZE;
    (closed[0], closed[6]) = ("#########", "#########");
    let file = picture(&closed, ImageFormat::Png);
    let (status, output, question) = run("count", &file);
    assert_eq!((status, &*output), (2, ""));
    for words in ["7 x 9", "no gap was found", "#S......#", "--accept", "5,7  the last open cell"] {
        assert!(question.contains(words), "{question}");
    }
    assert_eq!(run("count --wall-colour dark --ends corners", &file).0, 2);
    let as_text = answer("count --starts 1,1 --goals 5,7", closed.join("\n"));
    assert_eq!(answer("count --accept", &file), as_text);
    assert_eq!(answer("shortest --wall-colour dark --starts 1,1 --goals 1,3", &file), "2\n");
    assert_eq!(answer("convert --to text --accept --cells 14x9", &file).lines().count(), 14);
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut file = picture(&MAZE, ImageFormat::Jpeg);
    // The frame header gives the height and the width after its length and precision.
    let frame = file.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[0x13, 0x88, 0x13, 0x88]);
    let (status, _, message) = run("count", &file);
    assert!(status == 3 && message.contains("5,000 x 5,000 pixels"), "{message}");
}

#[test]
fn damaged_pictures_and_misplaced_flags_are_bad_input() {
    let file = picture(&MAZE, ImageFormat::Png);
    for (arguments, input, cause) in [
        ("count", &file[..60], "cannot be decoded"),
        ("count --crop 0,0,999,10", &file[..], "90 x 70 pixels"),
        ("count --cells 3", RING.as_bytes(), "only for PNG and JPEG"),
        ("count", b"<?xml version=\"1.0\"?>\n<svg viewBox=\"0 0 1 1\"/>", "SVG picture"),
        ("count", b"GIF89a\x05\0\x05\0", "PNG or JPEG"),
    ] {
        let (status, _, message) = run(arguments, input);
        assert!(status == 2 && message.contains(cause), "{message}");
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "../shared/data is absent")]
fn the_outside_pictures_have_their_counts() {
    let read = |name: &str| std::fs::read(format!("../shared/data/pictures/{name}")).unwrap();
    let counts: serde_json::Map<_, _> = serde_json::from_slice(&read("counts.json")).unwrap();
    assert_eq!(counts.len(), 4);
    for (name, count) in counts {
        assert_eq!(answer("count", read(&name)), format!("{count}\n"), "{name}");
    }
}
