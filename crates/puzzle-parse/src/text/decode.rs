//! Byte-order marks: drop UTF-8's, and turn UTF-16 into UTF-8.
//!
//! Everything else passes through unchecked, because a remark may be in any encoding.

use std::io::{self, Read};

const CHUNK: usize = 64 * 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Utf8,
    Utf16Le,
    Utf16Be,
}

const MARKS: [(&[u8], Mark); 3] =
    [(b"\xEF\xBB\xBF", Mark::Utf8), (b"\xFF\xFE", Mark::Utf16Le), (b"\xFE\xFF", Mark::Utf16Be)];

pub(crate) struct Decoder<'a> {
    input: Box<dyn Read + 'a>,
    /// Whether enough has come to tell if there is a mark.
    settled: bool,
    pub(crate) mark: Option<Mark>,
    /// Its first `held` bytes are read but not decoded: part of a mark or of a character.
    raw: Vec<u8>,
    held: usize,
}

impl<'a> Decoder<'a> {
    pub(crate) fn new(input: impl Read + 'a) -> Self {
        Self { input: Box::new(input), settled: false, mark: None, raw: vec![0; CHUNK], held: 0 }
    }

    /// Reads once and appends what can be decoded. Returns whether more may come.
    pub(crate) fn read_into(&mut self, text: &mut Vec<u8>) -> io::Result<bool> {
        let count = loop {
            match self.input.read(&mut self.raw[self.held..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        let more = count > 0;
        self.held += count;
        let mut bytes = &self.raw[..self.held];
        if !self.settled {
            if let Some(&(prefix, mark)) =
                MARKS.iter().find(|(prefix, _)| bytes.starts_with(prefix))
            {
                (bytes, self.mark) = (&bytes[prefix.len()..], Some(mark));
            } else if more && MARKS.iter().any(|(prefix, _)| prefix.starts_with(bytes)) {
                return Ok(true);
            }
            self.settled = true;
        }
        let left = match self.mark {
            Some(Mark::Utf16Le) => from_utf16(bytes, u16::from_le_bytes, text),
            Some(Mark::Utf16Be) => from_utf16(bytes, u16::from_be_bytes, text),
            Some(Mark::Utf8) | None => {
                text.extend_from_slice(bytes);
                0
            }
        };
        if left > 0 && !more {
            text.extend_from_slice("\u{FFFD}".as_bytes());
        }
        self.raw.copy_within(self.held - left..self.held, 0);
        self.held = left;
        Ok(more)
    }
}

/// Appends the whole characters, and returns how many bytes must wait for their other half.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut Vec<u8>) -> usize {
    let (mut pairs, _) = bytes.as_chunks::<2>();
    if let [whole @ .., last] = pairs
        && (0xD800..0xDC00).contains(&unit(*last))
    {
        pairs = whole;
    }
    for decoded in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        let character = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
        text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
    }
    bytes.len() - 2 * pairs.len()
}
