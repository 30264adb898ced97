//! The engine's loop: a line in, a line out.

use std::io::{self, BufRead, Read, Write};

use ludo_core::engine::Record;

use crate::protocol::{self, Response};

/// Any record that can be opened is also a request, with room for its `op`.
const MAX_LINE: usize = Record::MAX_BYTES + 1024;
/// Windows programs put one before what they write.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub fn run(input: &mut impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    for number in 0.. {
        line.clear();
        if input.take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let answer = if line.len() > MAX_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Response::invalid_request(format!(
                "the line is longer than the limit of {MAX_LINE} bytes"
            ))
        } else {
            protocol::answer(line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line), number)
        };
        serde_json::to_writer(&mut *out, &answer)?;
        out.write_all(b"\n")?;
        out.flush()?;
    }
    Ok(())
}
