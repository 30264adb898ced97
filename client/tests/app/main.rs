//! The app as a player uses it, with scripted chance and time.

mod moving;
mod phone;
mod playing;
mod reviewing;
mod saving;
mod scoring;
mod thinking;
mod trusting;
