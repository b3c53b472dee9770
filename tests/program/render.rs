use std::collections::HashSet;
use std::fs::File;

use crate::{CLASSIC, run};

fn render(args: &[&str], name: &str) -> (tempfile::TempDir, File) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let (status, _, err) = run(
        &[&["render", CLASSIC, "-o", path.to_str().unwrap()], args].concat(),
        "",
    );
    assert_eq!(status, Some(0), "{err}");
    (folder, File::open(path).unwrap())
}

#[test]
fn the_classic_gif_loops_is_small_and_has_the_team_moving() {
    let (_folder, file) = render(&[], "rescue.gif");
    assert!(file.metadata().unwrap().len() < 2_000_000);
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let width = usize::from(decoder.width());
    let mut screen = vec![[0u8; 4]; width * usize::from(decoder.height())];
    let mut team_xs = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let patch_width = usize::from(frame.width);
        for (index, &pixel) in frame
            .buffer
            .as_chunks::<4>()
            .0
            .iter()
            .enumerate()
            .filter(|(_, pixel)| pixel[3] > 0)
        {
            screen[(usize::from(frame.top) + index / patch_width) * width
                + usize::from(frame.left)
                + index % patch_width] = pixel;
        }
        // The tunic and cape are a darker blue than the trail, the hood or the walls.
        let is_tunic =
            |[red, green, blue, _]: [u8; 4]| red < 56 && (100..160).contains(&green) && blue > 170;
        let mut xs: Vec<_> = (0..screen.len())
            .filter(|&index| is_tunic(screen[index]))
            .map(|index| index % width)
            .collect();
        xs.sort_unstable();
        team_xs.push(xs[xs.len() / 2] * 8 / width);
    }
    // In the fight the team steps aside, into a column that it has already been in.
    let mut seen = HashSet::new();
    team_xs.retain(|&column| seen.insert(column));
    assert_eq!(
        team_xs,
        [6, 5, 4, 3, 2, 1],
        "the columns that the classic route crosses"
    );
}

#[test]
fn an_explain_png_has_two_boards_that_differ() {
    let (_folder, file) = render(&["--mode", "explain", "--tick", "60"], "search.png");
    let mut reader = png::Decoder::new(std::io::BufReader::new(file))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let row = reader.next_frame(&mut pixels).unwrap().line_size;
    let late_badges = |half: usize| {
        let pixels = pixels
            .chunks(row)
            .flat_map(|line| line[half * row / 2..][..row / 2].chunks(3));
        pixels
            .filter(|pixel| pixel[0] > 220 && (100..140).contains(&pixel[1]) && pixel[2] < 100)
            .count()
    };
    assert!(
        late_badges(0) > late_badges(1) + 1000,
        "only plain BFS marks cells too late"
    );
}

#[test]
fn a_tick_past_the_end_or_an_unknown_picture_format_is_refused() {
    assert!(
        matches!(run(&["render", CLASSIC, "-o", "x.png", "--tick", "14"], ""), (Some(1), _, err) if err.contains("last is 13"))
    );
    assert_eq!(run(&["render", CLASSIC, "-o", "x.jpg"], "").0, Some(2));
}

#[test]
fn a_slide_has_the_size_and_theme_asked_for_and_makes_room_for_the_code() {
    let dark_pixels_at_the_bottom = |extras: &[&str]| {
        let slide = [
            "--algorithm",
            "a-star,dfs",
            "--from",
            "angel",
            "--tick",
            "9",
            "--theme",
            "light",
            "--size",
            "1281x720",
        ];
        let (_folder, file) = render(&[&slide, extras].concat(), "slide.png");
        let mut reader = png::Decoder::new(std::io::BufReader::new(file))
            .read_info()
            .unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        assert_eq!((frame.width, frame.height), (1281, 720));
        assert_eq!(pixels[..3], [255; 3]);
        // Here there is either the maze, or else pseudocode on white.
        let band = &pixels[frame.line_size * 600..frame.line_size * 620];
        band.iter().filter(|&&level| level < 250).count()
    };
    let with_code = dark_pixels_at_the_bottom(&["--queue", "--pseudocode"]);
    assert!(with_code > 0 && with_code < dark_pixels_at_the_bottom(&[]));
}
