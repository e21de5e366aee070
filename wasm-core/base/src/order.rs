//! Sorting, with one copy of the algorithm. The standard library's is compiled anew for each use, at 2 KB of the download each.

use std::cmp::Ordering;

/// The indexes below `count`, in order. Equal ones keep theirs.
#[inline(never)]
fn sorted_indexes(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<usize> = (0..count).collect();
    indexes.sort_by(|&one, &other| compare(one, other));
    indexes
}

/// What can be put in order.
pub trait Order<T> {
    /// Does what `sort_by_key` does.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let sources = sorted_indexes(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        for (place, &source) in sources.iter().enumerate() {
            // An item from an earlier place has been swapped away, to where that place's new item was.
            let mut now_at = source;
            while now_at < place {
                now_at = sources[now_at];
            }
            self.swap(place, now_at);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sorts_as_the_standard_library_does() {
        for count in 0..60 {
            let mut ours: Vec<usize> = (0..count).map(|index| index * 7919 % 101).collect();
            let mut theirs = ours.clone();
            ours.order_by_key(|number| number % 7);
            theirs.sort_by_key(|number| number % 7);
            assert_eq!(ours, theirs);
        }
    }
}
