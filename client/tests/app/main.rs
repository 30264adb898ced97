//! The app as a player uses it, with scripted chance and time.

mod phone;
mod playing;
mod saving;
mod scoring;
