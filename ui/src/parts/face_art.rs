//! The drawings of every face: the people's, the computers' and the ladder's rivals'. Each fits a
//! square of 48 about the origin. The eyes and the mouth are added by `portrait.rs`, for each mood.

use ludo_client::{Face, Rival};

use self::Figure::{Oval, Path};

#[derive(Clone, Copy)]
pub enum Figure {
    /// Its middle, and then its two radii.
    Oval(i8, i8, i8, i8),
    Path(&'static str),
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub paint: &'static str,
    pub figure: Figure,
    pub is_outlined: bool,
    /// It is drawn once more, mirrored.
    pub is_paired: bool,
}

pub struct Art {
    /// From the back to the front.
    pub layers: Vec<Layer>,
    /// Where the right one is.
    pub eye: (i8, i8),
    /// None for a beak or a trunk.
    pub mouth_y: Option<i8>,
    /// Features of its own for when it is calm.
    pub calm: Option<&'static str>,
}

const INK: &str = "#2b2018";
const WHITE: &str = "#fffaf0";
const PINK: &str = "#ffb3c1";
const ORANGE: &str = "#f68a33";
const YELLOW: &str = "#ffd24a";
const BROWN: &str = "#b0763f";
const TAN: &str = "#f6d9ad";
const GREY: &str = "#b4bfca";
const GREEN: &str = "#86cc5e";
const BLUE: &str = "#6db4f2";
const LILAC: &str = "#bd96f2";
const DARK: &str = "#3d4354";

const HEAD: Figure = Oval(0, 3, 18, 16);
const BOX: Figure = Path("M-10-12h20q8 0 8 8v14q0 9-9 9h-18q-9 0-9-9V-4q0-8 8-8z");

fn part(paint: &'static str, figure: Figure) -> Layer {
    Layer { paint, figure, is_outlined: true, is_paired: false }
}

fn parts(paint: &'static str, figure: Figure) -> Layer {
    Layer { is_paired: true, ..part(paint, figure) }
}

fn patch(paint: &'static str, figure: Figure) -> Layer {
    Layer { is_outlined: false, ..part(paint, figure) }
}

fn patches(paint: &'static str, figure: Figure) -> Layer {
    Layer { is_paired: true, ..patch(paint, figure) }
}

fn nose(y: i8) -> Layer {
    patch(INK, Oval(0, y, 3, 2))
}

fn art(eye: (i8, i8), mouth_y: Option<i8>, layers: &[Layer]) -> Art {
    Art { layers: layers.into(), eye, mouth_y, calm: None }
}

#[rustfmt::skip]
pub fn of_person(face: Face) -> Art {
    match face {
        Face::Fox => art((8, 0), Some(12), &[
            parts(ORANGE, Path("M17-3l2-18L5-11z")), patches(INK, Path("M15-8l1-8-6 5z")),
            part(ORANGE, Path("M0-12c12 0 18 7 22 18-7 7-14 14-22 14s-15-7-22-14c4-11 10-18 22-18z")),
            patches(WHITE, Path("M20 6C12 2 5 4 0 9h-.5v10C7 19 14 12 20 6z")), nose(8),
        ]),
        Face::Unicorn => art((7, 2), Some(13), &[
            parts(WHITE, Path("M14-4l4-14-11 7z")), part(WHITE, Oval(0, 5, 16, 16)),
            patch(PINK, Oval(0, 14, 10, 6)), part(LILAC, Path("M-16 3c-4-16 14-21 24-12C2-2-4-5-10-4z")),
            part(YELLOW, Path("M-4-10l4-14 4 14q-4 2-8 0z")),
        ]),
        Face::Tiger => art((7, 0), Some(11), &[
            parts(ORANGE, Oval(14, -12, 6, 6)), patches(WHITE, Oval(14, -12, 3, 3)), part(ORANGE, HEAD),
            patch(WHITE, Oval(0, 11, 9, 7)), patches(INK, Path("M18 0l-7 4 7 1zM17 8l-6 1 4 4zM7-12L5-6 3-13z")),
            patch(INK, Path("M-2-13h4L0-4z")), nose(7),
        ]),
        Face::Turtle => art((6, 4), Some(11), &[
            parts(GREEN, Oval(17, 12, 5, 5)), part("#3f9b62", Path("M-21 9c0-38 42-38 42 0z")),
            parts("none", Path("M0-13h6l5 7-2 4M6-13l3-5M11-6l8-2")), part(GREEN, Oval(0, 7, 13, 13)),
        ]),
        Face::Panda => art((7, 1), Some(12), &[
            parts(DARK, Oval(14, -12, 7, 7)), part(WHITE, HEAD), patches(DARK, Oval(8, 2, 6, 7)),
            patches(WHITE, Oval(7, 1, 4, 4)), nose(8),
        ]),
        Face::Dog => art((6, -1), Some(11), &[
            part(TAN, Oval(0, 2, 16, 17)), patch("#dba566", Oval(7, -2, 6, 7)), patch(WHITE, Oval(0, 11, 9, 7)),
            parts(BROWN, Path("M9-14c9-4 15 6 14 17-1 8-9 7-9 0 0-7-2-11-5-17z")), patch(INK, Oval(0, 6, 4, 3)),
        ]),
        Face::Cat => art((7, 1), Some(10), &[
            parts(GREY, Path("M17-2l1-18L4-11z")), patches(PINK, Path("M14-8l1-7-6 4z")), part(GREY, HEAD),
            patch("#f07f9b", Path("M-3 5h6L0 9z")), parts("none", Path("M13 6l10-2M13 10l9 3")),
        ]),
        Face::Frog => art((10, -10), Some(7), &[
            parts(GREEN, Oval(10, -10, 8, 8)), part(GREEN, Oval(0, 5, 21, 14)), patches(GREEN, Oval(10, -8, 7, 7)),
            patches(WHITE, Oval(10, -10, 5, 5)), patches(PINK, Oval(13, 7, 3, 2)),
        ]),
        Face::Lion => art((6, -1), Some(9), &[
            part("#c9692a", Path("M0-20q9-5 13 3 10 0 8 11 5 7-1 12 1 11-10 11Q5 24 0 21-5 24-10 17q-11 0-10-11-6-5-1-12-2-11 8-11 4-8 13-3z")),
            parts(YELLOW, Oval(11, -11, 4, 4)), part(YELLOW, Oval(0, 2, 14, 14)), patch(WHITE, Oval(0, 9, 7, 5)), nose(5),
        ]),
        Face::Rabbit => art((6, 5), Some(13), &[
            parts(WHITE, Oval(8, -11, 5, 12)), patches(PINK, Oval(8, -12, 2, 7)), part(WHITE, Oval(0, 8, 16, 13)),
            patches(PINK, Oval(11, 11, 3, 2)), patch("#f07f9b", Oval(0, 9, 2, 2)),
        ]),
        Face::Owl => art((8, -1), None, &[
            part(BROWN, Path("M-18-19L-8-14q8-3 16 0l10-5V3c0 23-36 23-36 0z")), patch(TAN, Oval(0, 14, 10, 5)),
            parts(WHITE, Oval(8, -1, 8, 8)), part(YELLOW, Path("M-4 6l4-3 4 3-4 7z")),
        ]),
        Face::Bear => art((7, 0), Some(11), &[
            parts(BROWN, Oval(14, -12, 7, 7)), patches(TAN, Oval(14, -12, 3, 3)), part(BROWN, HEAD),
            patch(TAN, Oval(0, 10, 9, 7)), nose(7),
        ]),
        Face::Monkey => art((6, -1), Some(9), &[
            parts(TAN, Oval(17, 1, 6, 6)), part("#8c5a32", Oval(0, 1, 17, 18)), patches(TAN, Oval(6, -2, 7, 7)),
            patch(TAN, Oval(0, 9, 12, 8)), patches(INK, Oval(2, 5, 1, 1)),
        ]),
        Face::Penguin => art((7, 0), None, &[
            part(DARK, Oval(0, 1, 19, 19)), patches(WHITE, Oval(7, 2, 8, 11)), patch(WHITE, Oval(0, 10, 12, 8)),
            patches(PINK, Oval(11, 7, 3, 2)), part(ORANGE, Path("M-5 7q5-5 10 0l-5 6z")),
        ]),
        Face::Octopus => art((7, -4), Some(3), &[
            parts(LILAC, Path("M12 2q3 8 8 5 5 1 1 6-7 5-14-4zM1 8h8q0 7 5 8 1 5-4 5-8-1-9-13z")),
            part(LILAC, Oval(0, -4, 17, 16)), patches(PINK, Oval(11, 1, 3, 2)),
        ]),
        Face::Koala => art((8, 1), Some(14), &[
            parts(GREY, Oval(15, -7, 8, 9)), patches(WHITE, Oval(16, -7, 4, 5)), part(GREY, Oval(0, 4, 16, 16)),
            patch(DARK, Oval(0, 6, 4, 6)),
        ]),
        Face::Chick => art((7, 0), None, &[
            part(YELLOW, Path("M-3-12q-7-7-1-8 3 1 4 4 1-7 6-5 2 3-3 9z")), part(YELLOW, Oval(0, 3, 18, 17)),
            patches("#ffab6b", Oval(12, 7, 3, 2)), part(ORANGE, Path("M-5 7l5-3 5 3-5 6z")),
        ]),
        Face::Elephant => art((6, -4), None, &[
            parts("#9fb4d4", Oval(14, -2, 9, 13)), patches(PINK, Oval(16, -2, 4, 8)),
            part("#9fb4d4", Path("M-4 10C-18 5-17-17 0-17S18 5 5 10q-1 6 5 5 3 5-2 7C-1 23-4 17-4 10z")),
            part("none", Path("M-2 5h4")),
        ]),
        Face::Butterfly => art((4, -1), Some(4), &[
            parts(YELLOW, Oval(12, 12, 8, 8)), parts(BLUE, Oval(13, -5, 10, 11)), patches(WHITE, Oval(16, -7, 3, 3)),
            parts("none", Path("M2-8q0-9 4-13")), part(PINK, Oval(0, 13, 4, 8)), part(PINK, Oval(0, 1, 10, 10)),
        ]),
        Face::Mouse => art((6, 4), Some(13), &[
            parts("#cdbfb2", Oval(13, -10, 10, 10)), patches(PINK, Oval(13, -10, 6, 6)),
            part("#cdbfb2", Oval(0, 7, 15, 13)), patch("#f07f9b", Oval(0, 9, 3, 2)), parts("none", Path("M11 10l9-1M11 13l8 4")),
        ]),
        Face::Whale => art((8, 3), Some(8), &[
            parts("#c4e6ff", Path("M0-10C0-24 12-23 10-16 6-18 3-16 0-10z")), parts(BLUE, Oval(18, 13, 5, 3)),
            part(BLUE, Path("M-19 8c0-25 38-25 38 0 0 15-38 15-38 0z")), patch(WHITE, Path("M-14 13q14 4 28 0C8 20-8 20-14 13z")),
        ]),
        Face::Sunflower => art((5, -2), Some(4), &[
            part(YELLOW, Path("M0-23l6 7 10-1 0 10 7 7-7 7 0 10-10-1-6 7-6-7-10 1 0-10-7-7 7-7 0-10 10 1z")),
            part("#d99a52", Oval(0, 0, 13, 13)),
        ]),
        Face::Pig => art((8, -2), Some(13), &[
            parts("#f58fa8", Path("M16-4q6-12 1-14-8 0-11 7z")), part(PINK, Oval(0, 3, 18, 17)),
            part("#f58fa8", Oval(0, 6, 7, 5)), patches(INK, Oval(2, 6, 1, 2)),
        ]),
        Face::Rocket => art((5, -2), Some(4), &[
            part(YELLOW, Path("M-6 13q0 7 6 10 6-3 6-10z")), parts("#e5484d", Path("M11 0q10 6 9 17l-11-4z")),
            part(WHITE, Path("M0-23C14-13 15 3 10 14h-20C-15 3-14-13 0-23z")),
            part("#e5484d", Path("M0-23q7 5 10 13h-20q3-8 10-13z")),
        ]),
    }
}

/// Someone who has chosen no face.
pub fn of_stranger() -> Art {
    art(
        (6, -1),
        Some(6),
        &[part("currentColor", Oval(0, 0, 18, 18)), patch(WHITE, Oval(0, 2, 14, 13))],
    )
}

/// A robot in its seat's colour.
pub fn of_computer() -> Art {
    let layers = [
        part("none", Path("M0-12v-5")),
        part(YELLOW, Oval(0, -19, 3, 3)),
        parts(GREY, Oval(19, 4, 3, 5)),
        part("currentColor", BOX),
        patch(WHITE, Path("M-8-7h16q5 0 5 5v11q0 5-5 5h-16q-5 0-5-5V-2q0-5 5-5z")),
    ];
    art((6, 0), Some(7), &layers)
}

#[rustfmt::skip]
pub fn of_rival(rival: Rival) -> Art {
    let (paint, head, crest, calm) = match rival {
        Rival::Pip => (PINK, HEAD, "M0-12q-9-1-9-9 9 0 9 9 0-9 9-9 0 8-9 9z", "M-6-1v2M6-1v2M2 10a2 2 0 11-4 0 2 2 0 014 0"),
        Rival::Dash => ("#ffb066", BOX, "M5-23l-12 7 6 1-3 5h4l8-8h-6z", "M-6-1v2M3 0h6M-7 8h14q-7 10-14 0"),
        Rival::Bibi => ("#d5b8ff", HEAD, "M-7-12a7 7 0 10-7 6zM7-12a7 7 0 117 6z", "M-9 2q3-5 6 0M3 2q3-5 6 0M-6 9q6 5 12 0"),
        Rival::Fang => (GREY, BOX, "M-17-6l-1-15 13 10zM17-6l1-15-13 10z", "M-10-2l6 3M10-2L4 1M-8 8h16l-2 5-3-5h-6l-3 5z"),
        Rival::Moss => ("#b5d77a", HEAD, "M-21-4a21 17 0 0142 0z", "M-9 1q3 3 6 0M3 1q3 3 6 0M-3 10q3 2 6 0"),
        Rival::Tess => ("#7fdad0", BOX, "M0-11a5 5 0 11.1 0z", "M-2 0a5 5 0 11-10 0A5 5 0 01-2 0h4a5 5 0 1110 0A5 5 0 012 0M-6 9q6 5 12 0"),
        Rival::Nova => ("#9db4ff", HEAD, "M0-24l3 6 7 1-6 4 1 4h-10l1-4-6-4 7-1z", "M-10-1h20v3h-20zM-4 11q6 1 10-3"),
        Rival::Rex => (YELLOW, BOX, "M-13-10l-2-12 9 6 6-8 6 8 9-6-2 12z", "M-10-4l7 2M10-4L3-2M-6 1v1M6 1v1M-4 11q6 1 10-3"),
    };
    Art { calm: Some(calm), ..art((6, 0), Some(9), &[part(paint, Path(crest)), part(paint, head)]) }
}
