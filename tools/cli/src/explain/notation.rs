//! The notation of `--call`: `fn(f16, {f32x2, [f16x4; 2]}, ..., f64) -> bf16`.

use anyhow::{Error, Result, anyhow, ensure};
use halfrt_abi::passing::{MAX_DEPTH, Platform, Scalar, Type, TypeError};

pub const MAX_TEXT: usize = 64 << 10;

#[derive(Debug, PartialEq)]
pub struct Signature {
    pub arguments: Vec<Type<'static>>,
    /// How many arguments precede `...`, if that is there.
    pub named: Option<usize>,
    pub result: Option<Type<'static>>,
}

/// The parts of a type are leaked: a process parses one signature, of bounded size.
pub fn parse(text: &str, platform: Platform) -> Result<Signature> {
    ensure!(text.len() <= MAX_TEXT, "the signature has {} bytes; the limit is 64 KiB", text.len());
    Parser { text, at: 0, platform }.signature()
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    platform: Platform,
}

impl<'a> Parser<'a> {
    /// Skips spaces, and returns the place after them.
    fn here(&mut self) -> usize {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
        self.at
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.text[self.here()..].starts_with(token);
        self.at += if found { token.len() } else { 0 };
        found
    }

    fn expect(&mut self, token: &str, choices: &str) -> Result<()> {
        if self.eat(token) {
            Ok(())
        } else {
            Err(self.error(self.at, &format!("expected {choices}")))
        }
    }

    fn word(&mut self) -> &'a str {
        let rest = &self.text[self.here()..];
        let length = rest.bytes().take_while(u8::is_ascii_alphanumeric).count();
        self.at += length;
        &rest[..length]
    }

    /// Shows the text around a place, with a mark under it.
    fn error(&self, at: usize, message: &str) -> Error {
        let plain = |c: char| if c.is_whitespace() || c.is_control() { ' ' } else { c };
        let column = self.text[..at].chars().count();
        let skipped = column.saturating_sub(50);
        let shown: String = self.text.chars().skip(skipped).take(76).map(plain).collect();
        anyhow!(
            "{message}, at column {}\n  {shown}\n  {}^",
            column + 1,
            " ".repeat(column - skipped)
        )
    }

    fn signature(mut self) -> Result<Signature> {
        let start = self.here();
        if !self.word().eq_ignore_ascii_case("fn") {
            return Err(self.error(start, "expected `fn`"));
        }
        self.expect("(", "`(`")?;
        let (mut arguments, mut named) = (Vec::new(), None);
        while !self.eat(")") {
            if named.is_none() && self.eat("...") {
                named = Some(arguments.len());
            } else {
                arguments.push(self.whole()?);
            }
            if !self.eat(",") {
                self.expect(")", "`,` or `)`")?;
                break;
            }
        }
        let mut result = None;
        if self.eat("->") {
            let start = self.at;
            let is_nothing =
                self.eat("(") && self.eat(")") || self.word().eq_ignore_ascii_case("void");
            if !is_nothing {
                self.at = start;
                result = Some(self.whole()?);
            }
        }
        if self.here() < self.text.len() {
            return Err(self.error(
                self.at,
                if result.is_some() { "expected the end" } else { "expected `->` or the end" },
            ));
        }
        Ok(Signature { arguments, named, result })
    }

    fn whole(&mut self) -> Result<Type<'static>> {
        let (start, value) = (self.here(), self.part(0)?);
        value.layout(self.platform).map_err(|error| self.error(start, &error.to_string()))?;
        Ok(value)
    }

    fn part(&mut self, depth: usize) -> Result<Type<'static>> {
        let start = self.here();
        if depth == MAX_DEPTH && self.text[start..].starts_with(['{', '[']) {
            return Err(self.error(start, &TypeError::TooDeep.to_string()));
        }
        if self.eat("{") {
            let mut fields = Vec::new();
            while !self.eat("}") {
                fields.push(self.part(depth + 1)?);
                if !self.eat(",") {
                    self.expect("}", "`,` or `}`")?;
                    break;
                }
            }
            Ok(Type::Struct(fields.leak()))
        } else if self.eat("[") {
            let element = self.part(depth + 1)?;
            self.expect(";", "`;`")?;
            let (start, count) = (self.here(), self.word().parse());
            let count = count.map_err(|_| self.error(start, "expected a length under 2^32"))?;
            self.expect("]", "`]`")?;
            Ok(Type::Array(Box::leak(Box::new(element)), count))
        } else {
            self.leaf(start)
        }
    }

    fn leaf(&mut self, start: usize) -> Result<Type<'static>> {
        let word = self.word().to_ascii_lowercase();
        let (name, lanes) = word
            .split_once('x')
            .map_or((&*word, None), |(name, lanes)| (name, Some(lanes.parse())));
        let leaf = match (Scalar::ALL.iter().find(|(_, spelling)| *spelling == name), lanes) {
            (Some(&(scalar, _)), None) => Type::Scalar(scalar),
            (Some(&(lane, _)), Some(lanes)) => Type::Vector(lane, lanes.unwrap_or(0)),
            _ => {
                return Err(self.error(
                    start,
                    "expected a type, such as f16, i32, ptr, f16x4, [T; N] or {T, U}",
                ));
            }
        };
        leaf.layout(self.platform).map_err(|error| self.error(start, &error.to_string()))?;
        Ok(leaf)
    }
}

#[cfg(test)]
mod tests;
