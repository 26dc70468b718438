//! Sorting that adds little to the wasm.

/// A stable sort by a pair of numbers. The standard sort is compiled anew for each type and
/// closure, at several kilobytes a time; this way every caller shares one copy.
pub fn sort_by_pair<T>(items: &mut [T], pair: impl Fn(&T) -> (u32, u32)) {
    sort_by_number(items, |item| {
        let (high, low) = pair(item);
        u64::from(high) << 32 | u64::from(low)
    });
}

pub fn sort_by_number<T>(items: &mut [T], number: impl Fn(&T) -> u64) {
    items.sort_by_cached_key(number);
}
