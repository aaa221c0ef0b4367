//! The look-up half of a `phf_codegen` map, which saves depending on `phf` at run time.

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

/// SipHash-1-3 with 128 bits of output: one round for each block, and three for each half.
///
/// The message is the eight little-endian bytes of `prefix`, and then `text`.
fn siphash13([k0, k1]: [u64; 2], prefix: u64, text: &[u8]) -> [u64; 2] {
    let mut v = [
        k0 ^ 0x736f6d6570736575,
        k1 ^ 0x646f72616e646f6d ^ 0xee,
        k0 ^ 0x6c7967656e657261,
        k1 ^ 0x7465646279746573,
    ];
    compress(&mut v, prefix);
    let mut rest = text;
    while let Some((&block, after)) = rest.split_first_chunk() {
        compress(&mut v, u64::from_le_bytes(block));
        rest = after;
    }
    // The last block has the bytes left over, and the message's length in its top byte.
    let left_over = rest
        .iter()
        .rfold(0, |sum, &byte| 256 * sum + u64::from(byte));
    compress(&mut v, left_over + ((8 + text.len() as u64) << 56));

    v[2] ^= 0xee;
    let low = finalize(&mut v);
    v[1] ^= 0xdd;
    [low, finalize(&mut v)]
}

fn compress(v: &mut [u64; 4], block: u64) {
    v[3] ^= block;
    sip_round(v);
    v[0] ^= block;
}

fn finalize(v: &mut [u64; 4]) -> u64 {
    for _ in 0..3 {
        sip_round(v);
    }
    v[0] ^ v[1] ^ v[2] ^ v[3]
}

fn sip_round(v: &mut [u64; 4]) {
    v[0] = v[0].wrapping_add(v[1]);
    v[1] = v[1].rotate_left(13) ^ v[0];
    v[0] = v[0].rotate_left(32);
    v[2] = v[2].wrapping_add(v[3]);
    v[3] = v[3].rotate_left(16) ^ v[2];
    v[0] = v[0].wrapping_add(v[3]);
    v[3] = v[3].rotate_left(21) ^ v[0];
    v[2] = v[2].wrapping_add(v[1]);
    v[1] = v[1].rotate_left(17) ^ v[2];
    v[2] = v[2].rotate_left(32);
}

#[cfg(test)]
mod tests {
    use super::siphash13;

    /// The reference's test pattern: the key is the bytes 0 to 15, and the message counts from 0.
    /// The hashes are those that the siphasher crate gives.
    #[test]
    fn the_hash_is_siphash() {
        let key = [0x0706050403020100, 0x0f0e0d0c0b0a0908];
        for (length, hash) in [
            (8, [0xb4dae3d5e1fe12aa, 0x99c7f935ab164f72]),
            (15, [0x6c52bdb205557ec1, 0x09017e1eeccd2129]),
            (16, [0xeb8e511557d9a8d0, 0x93179e3df8b013b5]),
            (63, [0x6f42fe4ee300584c, 0xad6052a70a6b9f07]),
        ] {
            let text: Vec<u8> = (8..length).collect();
            assert_eq!(siphash13(key, 0x0706050403020100, &text), hash);
        }
    }
}
