//! Small components that several screens share.

mod button;
mod confirm;
mod copyable;
mod die;
mod file_picker;
mod guard;
mod icon;
mod level_picker;
mod name_field;
mod notice_bar;
mod page;
mod play_settings;
mod segmented;
mod sheet;
mod toggle;
mod token;

pub use button::{IconButton, RowButton};
pub use confirm::Confirm;
pub use copyable::Copyable;
pub use die::DieFace;
pub use file_picker::use_file_picker;
pub use guard::{GUARD_MS, Guard, use_guard, use_guard_for};
pub use icon::{Glyph, Icon};
pub use level_picker::LevelPicker;
pub use name_field::NameField;
pub use notice_bar::NoticeBar;
pub use page::{Page, use_title_focus};
pub use play_settings::{PlaySettings, SenseSettings};
pub use segmented::Segmented;
pub use sheet::{SheetFrame, use_sheet};
pub use toggle::Toggle;
pub use token::{Token, shape};
