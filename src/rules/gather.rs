//! Gathering an iterator into a list.

pub trait Gather: Iterator + Sized {
    /// As `collect`, whose ways of sizing and reusing memory are compiled again for each of the app's iterators.
    fn gather(self) -> Vec<Self::Item> {
        let mut all = Vec::new();
        for one in self {
            all.push(one);
        }
        all
    }
}

impl<I: Iterator> Gather for I {}
