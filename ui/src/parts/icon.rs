//! The icons.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Glyph {
    Back,
    Bell,
    Bolt,
    Book,
    Bulb,
    Burst,
    Calendar,
    Chart,
    Check,
    Clock,
    Close,
    Cloud,
    Computer,
    Copy,
    Crown,
    Die,
    Download,
    Equal,
    Eye,
    Fast,
    File,
    Flag,
    Forward,
    Globe,
    Hand,
    Hash,
    House,
    Ladder,
    Lane,
    Leave,
    List,
    Lock,
    More,
    Onward,
    Out,
    Pause,
    People,
    Palette,
    Pencil,
    Person,
    Plus,
    Phone,
    Play,
    Podium,
    Retry,
    Screen,
    Search,
    Share,
    Sliders,
    Smile,
    Star,
    Swap,
    Ticket,
    Trash,
    TwoDice,
    Trophy,
    Warning,
    Wifi,
}

impl Glyph {
    /// Strokes on a grid of 24.
    fn path(self) -> &'static str {
        match self {
            Self::Back => "M15 5l-7 7 7 7",
            Self::Bell => "M4.5 17c2-2 1.5-4 1.5-7a6 6 0 0112 0c0 3-.5 5 1.5 7zM10 20.5h4",
            Self::Bolt => "M13.5 3L5 13.5h6L10 21l9-11h-6z",
            Self::Book => {
                "M12 7c-2-2-5-2-8.5-2v13c3.5 0 6.5 0 8.5 2 2-2 5-2 8.5-2V5C17 5 14 5 12 7v13"
            }
            Self::Bulb => "M9 17c0-3-3-4-3-8a6 6 0 1112 0c0 4-3 5-3 8zM10 21h4",
            Self::Burst => {
                "M12 2.5l2 5.5 5.5-2.5L17 11l4.5 3-5.5 1 .5 6-4.5-4-4.5 4 .5-6-5.5-1L7 11 4.5 5.5 10 8z"
            }
            Self::Calendar => {
                "M6 5h12a2 2 0 012 2v11a2 2 0 01-2 2H6a2 2 0 01-2-2V7a2 2 0 012-2zM4 10h16M8 3v3M16 3v3M12 15h.1"
            }
            Self::Chart => "M4 4v16h16M8 15l4-6 3 3 5-7",
            Self::Check => "M5 13l5 5L19 7",
            Self::Clock => "M21 12a9 9 0 11-18 0 9 9 0 0118 0M12 7v5l3.5 2",
            Self::Cloud => {
                "M7 15a4 4 0 010-8 5.5 5.5 0 0110.5 1 3.5 3.5 0 010 7zM8 18l-1 3M12.5 18l-1 3M17 18l-1 3"
            }
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::Computer => {
                "M8 8h8a4 4 0 014 4v4a4 4 0 01-4 4H8a4 4 0 01-4-4v-4a4 4 0 014-4zM12 8V4M9 13v2M15 13v2M1.5 13v2M22.5 13v2"
            }
            Self::Copy => {
                "M11 9h7a2 2 0 012 2v7a2 2 0 01-2 2h-7a2 2 0 01-2-2v-7a2 2 0 012-2zM5 15a2 2 0 01-1-2V6a2 2 0 012-2h7a2 2 0 012 1"
            }
            Self::Crown => "M5 18L3 7l5.5 4L12 5l3.5 6L21 7l-2 11z",
            Self::Die => {
                "M8 4h8a4 4 0 014 4v8a4 4 0 01-4 4H8a4 4 0 01-4-4V8a4 4 0 014-4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1"
            }
            Self::TwoDice => {
                "M5 10h6a2 2 0 012 2v6a2 2 0 01-2 2H5a2 2 0 01-2-2v-6a2 2 0 012-2zM11 7V6a2 2 0 012-2h6a2 2 0 012 2v6a2 2 0 01-2 2h-3M8 15h.1M16.5 8.5h.1"
            }
            Self::Download => "M12 4v11M7 11l5 5 5-5M5 20h14",
            Self::Equal => "M5 9h14M5 15h14",
            Self::Eye => {
                "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12zM14.5 12a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0"
            }
            Self::Fast => "M5 6l6 6-6 6M13 6l6 6-6 6",
            Self::File => "M7 3h7l5 5v11a2 2 0 01-2 2H7a2 2 0 01-2-2V5a2 2 0 012-2zM9 14l2 2 4-4",
            Self::Flag => "M6 21V4h12l-3 4.5 3 4.5H6",
            Self::Forward => "M9 5l7 7-7 7",
            Self::Globe => {
                "M21 12a9 9 0 11-18 0 9 9 0 0118 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18"
            }
            Self::Hand => {
                "M9 13V4.5a1.75 1.75 0 013.5 0V10l5.5 1q2 .5 2 2.5c0 4-1.5 7.5-6 7.5-4 0-5.5-2-9.5-7.5 1.5-1.5 3-1 4.5 1.5z"
            }
            Self::Palette => {
                "M12 21a9 9 0 119-9c0 4-4 3-6 3.5s0 5.5-3 5.5zM8 12h.1M10 8h.1M15 8.5h.1"
            }
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Hash => "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
            Self::House => "M4 11l8-7 8 7v9H4z",
            Self::Ladder => "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
            Self::Lane => "M4 4v16M20 4v16M12 19V6M8.5 9.5L12 6l3.5 3.5",
            Self::Leave => "M11 4H5v16h6M10 12h10M16 8l4 4-4 4",
            Self::Phone => {
                "M9 3h6a2 2 0 012 2v14a2 2 0 01-2 2H9a2 2 0 01-2-2V5a2 2 0 012-2zM11 17.5h2"
            }
            Self::Person => "M16 8a4 4 0 11-8 0 4 4 0 018 0M4.5 20c1-7 14-7 15 0",
            Self::Pause => "M8.5 5v14M15.5 5v14",
            Self::Play => "M8 5l11 7-11 7z",
            Self::Retry => "M5 12a7.5 7.5 0 102.2-5.3L4.5 9.5M4.5 4.5v5h5",
            Self::Podium => "M9 20V6h6v14M9 11H3v9h18v-6h-6",
            Self::Screen => "M3 5h18v12H3zM8 20.5h8",
            Self::Wifi => {
                "M2.5 9.5a14 14 0 0119 0M5.5 13a9.5 9.5 0 0113 0M8.8 16.3a5 5 0 016.4 0M12 19.5v.1"
            }
            Self::Search => "M17 10.5a6.5 6.5 0 11-13 0 6.5 6.5 0 0113 0M15.5 15.5l5 5",
            Self::Ticket => "M3 6h18v4a2 2 0 000 4v4H3v-4a2 2 0 000-4zM14 9.5v.1M14 14.5v.1",
            Self::Share => "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
            Self::Smile => "M21 12a9 9 0 11-18 0 9 9 0 0118 0M8 14c2 3 6 3 8 0M9 9.5v.5M15 9.5v.5",
            Self::List => "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
            Self::Lock => {
                "M7 11h10a2 2 0 012 2v5a2 2 0 01-2 2H7a2 2 0 01-2-2v-5a2 2 0 012-2zM8 11V8a4 4 0 018 0v3"
            }
            Self::More => {
                "M5.6 12a.6.6 0 11-1.2 0 .6.6 0 011.2 0M12.6 12a.6.6 0 11-1.2 0 .6.6 0 011.2 0M19.6 12a.6.6 0 11-1.2 0 .6.6 0 011.2 0"
            }
            Self::Onward => "M4 12h15M13 6l6 6-6 6",
            Self::Out => "M4 14v6h16v-6M12 15V4M7 9l5-5 5 5",
            Self::People => {
                "M12.5 8a3.5 3.5 0 11-7 0 3.5 3.5 0 017 0M2.5 20c1-7 12-7 13 0M16 4.8a3.5 3.5 0 010 6.4M18 15c2 .8 3.2 2.5 3.5 5"
            }
            Self::Sliders => {
                "M4 7h8M17 7h3M4 17h3M12 17h8M17 7a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0M12 17a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0"
            }
            Self::Star => {
                "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1L7.6 14 3 9.6l6.3-.8z"
            }
            Self::Swap => "M5 8h14l-4-4M19 16H5l4 4",
            Self::Trash => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
            Self::Trophy => {
                "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 4 1 5.5 4 6M17 6h3.5c0 4-1 5.5-4 6M12 15v5M8 20h8"
            }
            Self::Warning => "M12 4l9.5 16h-19zM12 10.5v4M12 17.3v.1",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub glyph: Glyph,
}

#[component]
pub fn Icon(Props { glyph }: &Props) -> Html {
    // These point along the line of text, so they turn round with it.
    let is_pointer =
        matches!(glyph, Glyph::Back | Glyph::Forward | Glyph::Leave | Glyph::List | Glyph::Onward);
    html! { <svg class={classes!("icon", is_pointer.then_some("pointer"))} viewBox="0 0 24 24" aria-hidden="true"><path d={glyph.path()} /></svg> }
}
