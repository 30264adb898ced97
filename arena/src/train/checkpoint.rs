//! A training run's state on disk: a line of JSON that names the run, and then the learner.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::{fs, iter};

use anyhow::{Context, Result, ensure};
use ludo_core::engine::NetKind;
use serde::{Deserialize, Serialize};

use super::learner::Learner;

const FORMAT: u32 = 1;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Run {
    format: u32,
    pub seed: u64,
    pub games: u64,
    pub played: u64,
}

impl Run {
    pub fn new(seed: u64, games: u64) -> Self {
        Self { format: FORMAT, seed, games, played: 0 }
    }
}

pub fn save(path: &Path, run: Run, learner: &Learner) -> Result<()> {
    let mut bytes = serde_json::to_vec(&run)?;
    bytes.extend(iter::once(b'\n').chain(learner.state()));
    write_whole(path, &bytes)
}

/// The state of an earlier run with the same seed and length, if there is one.
pub fn load(path: &Path, wanted: Run, kind: NetKind) -> Result<Option<(Run, Learner)>> {
    let name = path.display();
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.with_context(|| format!("cannot read {name}"))?,
    };
    let parse = || {
        let (line, state) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
        let run = serde_json::from_slice::<Run>(line).ok().filter(|run| run.format == FORMAT)?;
        Some((run, Learner::from_state(kind, state)?))
    };
    let (run, learner) = parse().with_context(|| {
        format!("{name} is damaged, or from another version: delete it to start again")
    })?;
    ensure!(
        (run.seed, run.games) == (wanted.seed, wanted.games),
        "{name} is from a run with --seed {} --games {}: give those, or delete it",
        run.seed,
        run.games
    );
    Ok(Some((run, learner)))
}

/// A run that is stopped half way through a write leaves the earlier file.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let draft = path.with_extension("part");
        let mut file = fs::File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(draft, path)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
