//! Making, thinning and sorting lists in little code.
//!
//! The standard library compiles `collect`, `retain` and `sort` again for each closure, tuned for speed. The app has
//! hundreds of short lists, and these plainer forms save some 15 KB of its download.

pub trait Gather: Iterator + Sized {
    /// As `collect`, into a `Vec`.
    fn gather(self) -> Vec<Self::Item> {
        let mut all = Vec::new();
        for one in self {
            all.push(one);
        }
        all
    }
}

impl<I: Iterator> Gather for I {}

pub trait Keep<T> {
    /// As `retain`.
    fn keep(&mut self, wanted: impl FnMut(&T) -> bool);
}

impl<T> Keep<T> for Vec<T> {
    fn keep(&mut self, mut wanted: impl FnMut(&T) -> bool) {
        #[inline(never)]
        fn retain<T>(list: &mut Vec<T>, wanted: &mut dyn Sieve<T>) {
            list.retain(|one| wanted.passes(one));
        }
        retain(self, &mut wanted);
    }
}

/// A test with one method, where a `dyn FnMut` would have two.
trait Sieve<T> {
    fn passes(&mut self, one: &T) -> bool;
}

impl<T, F: FnMut(&T) -> bool> Sieve<T> for F {
    fn passes(&mut self, one: &T) -> bool {
        self(one)
    }
}

/// The list in order of `key`. Those with equal keys stay in the order that they had.
pub fn sorted<T: Clone>(list: &[T], key: impl Fn(&T) -> (i64, u64, u64)) -> Vec<T> {
    let mut keys = list.iter().map(key).zip(0..).gather();
    sort(&mut keys);
    keys.iter().map(|(_, place)| list[*place].clone()).gather()
}

#[inline(never)]
fn sort(keys: &mut [((i64, u64, u64), usize)]) {
    keys.sort_unstable();
}

#[test]
fn sorting_keeps_equals_in_their_order() {
    assert_eq!(sorted(&["bb", "c", "aa", ""], |word| (word.len() as i64, 0, 0)), ["", "c", "bb", "aa"]);
}
