/// A stable sort, the highest key first. Each `sort_by_key` would put another copy of the whole
/// algorithm into the page's wasm, where all callers of this share one.
pub fn highest_first<T>(items: &mut [T], key: impl Fn(&T) -> u64) {
    items.sort_by_cached_key(|item| u64::MAX - key(item));
}
