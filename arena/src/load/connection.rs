//! One connection to a server. The generator shares the server's cores, and what an HTTP client
//! spends on its tasks, channels and header maps would be missing from the rate that it measures.

use std::io::ErrorKind;
use std::net::SocketAddr;

use anyhow::{Context, Result, bail, ensure};
use http::StatusCode;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

/// Room for a usual answer, so that one read takes it whole.
const READ_BYTES: usize = 4096;
const MOST_HEADERS: usize = 32;

pub struct Connection(TcpStream);

impl Connection {
    pub async fn open(address: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Ok(Self(stream))
    }

    /// Between two requests, a server sends nothing but the end.
    pub fn is_open(&self) -> bool {
        self.0.try_read(&mut [0]).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }

    /// Sends a whole request, and gives the answer's status and body.
    pub async fn exchange(&mut self, request: String) -> Result<(StatusCode, Vec<u8>)> {
        self.0.write_all(request.as_bytes()).await?;
        drop(request);
        let mut received = Vec::new();
        loop {
            // A held poll has no buffer until its answer comes.
            self.0.readable().await?;
            received.reserve(READ_BYTES);
            let count = self.0.read_buf(&mut received).await?;
            ensure!(count > 0, "the connection has ended");
            if let Some((status, head_bytes)) = parse_if_whole(&received)? {
                received.drain(..head_bytes);
                return Ok((status, received));
            }
        }
    }
}

/// The status, and the length of the head. None while some of the answer is still to come.
fn parse_if_whole(received: &[u8]) -> Result<Option<(StatusCode, usize)>> {
    let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
    let mut head = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(head_bytes) = head.parse(received)? else { return Ok(None) };
    let status = StatusCode::from_u16(head.code.context("an answer has no status")?)?;
    let length = head.headers.iter().find(|line| line.name.eq_ignore_ascii_case("content-length"));
    let body_bytes: usize = match length {
        Some(length) => str::from_utf8(length.value)?.parse()?,
        None if status == StatusCode::NO_CONTENT => 0,
        None => bail!("an answer does not say its length"),
    };
    Ok((received.len() - head_bytes >= body_bytes).then_some((status, head_bytes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_whole_only_with_its_last_byte() {
        let answer = b"HTTP/1.1 201 Created\r\nContent-Length: 2\r\n\r\n{}";
        for end in 0..answer.len() {
            assert_eq!(parse_if_whole(&answer[..end]).unwrap(), None);
        }
        assert_eq!(parse_if_whole(answer).unwrap(), Some((StatusCode::CREATED, answer.len() - 2)));
    }

    #[test]
    fn only_an_answer_without_content_may_lack_a_length() {
        assert!(parse_if_whole(b"HTTP/1.1 204 No Content\r\n\r\n").unwrap().is_some());
        assert!(parse_if_whole(b"HTTP/1.1 200 OK\r\n\r\n").is_err());
    }
}
