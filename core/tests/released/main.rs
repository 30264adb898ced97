//! The tests and doc examples of release fc9c84e, which stand for the programs written against it.
//! Never edit them: `.ci/lint` checks their hashes.

mod boards;
mod dice;
mod doc_examples;
mod properties;
mod records;
mod turns;
