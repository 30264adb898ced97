//! The server over real HTTP and a real database. `crashes` runs the binary; the others run its
//! library, with a clock that they wind on by hand.

mod cheats;
mod clocks;
mod club;
mod crashes;
mod devices;
mod guards;
mod lobby;
mod phone;
mod playing;
