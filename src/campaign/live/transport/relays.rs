//! The MQTT brokers through which a table meets.

use crate::store::text;

/// Each public relay's address, and who runs it.
pub const PUBLIC: [(&str, &str); 2] = [
    ("wss://test.mosquitto.org:8081/mqtt", "the Eclipse Mosquitto project"),
    ("wss://broker.emqx.io:8084/mqtt", "EMQX"),
];

/// The most relays in a list, and the most bytes in an address, which keep an invitation short.
pub const MOST: usize = 3;
const LONGEST: usize = 120;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadList {
    #[error("“{0}” is no relay’s address. One starts with wss:// and has at most {LONGEST} characters.")]
    Address(String),
    #[error("This lists {0} relays, and the limit is {MOST}.")]
    TooMany(usize),
    #[error("The site’s list of relays cannot be read: it must be saved as UTF-8.")]
    NotText,
    #[error("The site failed to send its list of relays.")]
    Unsent,
}

pub fn public() -> Vec<String> {
    PUBLIC.iter().map(|(address, _)| (*address).to_owned()).collect()
}

/// Reads one address a line. A line that starts with `#` is a comment.
pub fn read(list: &str) -> Result<Vec<String>, BadList> {
    let with_small_scheme = |line: &str| match line.split_once("://") {
        Some((scheme, rest)) => format!("{}://{rest}", scheme.to_ascii_lowercase()),
        None => line.to_owned(),
    };
    check(text::listed(list).map(with_small_scheme).collect())
}

/// Reads the site's list. One that cannot be read is not taken for none, which would offer the public relays.
pub fn read_file(list: &[u8]) -> Result<Vec<String>, BadList> {
    read(&text::decode(list).map_err(|_| BadList::NotText)?)
}

pub fn check(relays: Vec<String>) -> Result<Vec<String>, BadList> {
    match relays.iter().find(|address| !is_address(address)) {
        Some(address) => Err(BadList::Address(text::shorten(address, 60))),
        None if relays.len() > MOST => Err(BadList::TooMany(relays.len())),
        None => Ok(relays),
    }
}

/// The name of a relay's machine.
pub fn host(address: &str) -> &str {
    address.split(['/', ':']).nth(3).unwrap_or_default()
}

/// A page may open an unencrypted socket only to its own machine.
fn is_address(address: &str) -> bool {
    let is_local = address.starts_with("ws://") && ["127.0.0.1", "localhost"].contains(&host(address));
    let is_plain = address.bytes().all(|byte| byte.is_ascii_alphanumeric() || b":/.-_~".contains(&byte));
    (address.starts_with("wss://") || is_local) && is_plain && !host(address).is_empty() && address.len() <= LONGEST
}
