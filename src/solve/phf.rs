//! The look-up half of a `phf_codegen` map, which saves depending on `phf` at run time.

use super::siphash::siphash13;

/// The fields are those that `phf_codegen` writes.
pub struct Map<V: 'static> {
    pub key: u64,
    pub disps: &'static [(u32, u32)],
    pub entries: &'static [(&'static str, V)],
}

impl<V: Copy> Map<V> {
    /// Costs one hash and one comparison.
    ///
    /// A hit is always right. A miss proves nothing, since the map may have been built with
    /// another hash than this one, so the caller needs a second way to its answer.
    pub fn get(&self, text: &[u8]) -> Option<V> {
        let [low, high] = siphash13([0, self.key], text.len() as u64, text);
        let (g, f1, f2) = ((low >> 32) as u32, low as u32, high as u32);
        let (d1, d2) = self.disps[(g as usize).checked_rem(self.disps.len())?];
        let slot = f1.wrapping_mul(d1).wrapping_add(f2).wrapping_add(d2);
        let (stored, value) = self.entries[slot as usize % self.entries.len()];
        (stored.as_bytes() == text).then_some(value)
    }
}
