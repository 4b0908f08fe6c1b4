//! Buffers that are reused from one graph to the next.

/// Resizes a buffer to `length` zeros.
pub fn zeroed<T: Copy + Default>(scratch: &mut Vec<T>, length: usize) -> &mut [T] {
    scratch.clear();
    scratch.resize(length, T::default());
    scratch
}

/// Grows a buffer to at least `length` values, without clearing it.
pub fn at_least<T: Copy + Default>(scratch: &mut Vec<T>, length: usize) -> &mut [T] {
    if scratch.len() < length {
        scratch.resize(length, T::default());
    }
    scratch
}
