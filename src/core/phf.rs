//! The look-up half of a `phf_codegen` map, which saves depending on `phf` at run time.

/// The fields and their meaning are dictated by the pinned version of `phf_codegen`.
pub struct Map<V: 'static> {
    pub key: u64,
    pub disps: &'static [(u32, u32)],
    pub entries: &'static [(&'static str, V)],
}

impl<V: Copy> Map<V> {
    /// Costs one hash and one comparison.
    pub fn get(&self, text: &[u8]) -> Option<V> {
        let [first, second] = siphash13(self.key, text);
        let (step, offset) = self.disps[(first >> 32) as usize % self.disps.len()];
        let slot = (first as u32).wrapping_mul(step).wrapping_add(offset);
        let slot = slot.wrapping_add(second as u32) as usize % self.entries.len();
        let (stored, value) = self.entries[slot];
        (stored.as_bytes() == text).then_some(value)
    }
}

/// 128-bit SipHash-1-3 with the keys (0, `key`), over the length of `text` and then its bytes.
fn siphash13(key: u64, text: &[u8]) -> [u64; 2] {
    let mut state = [
        0x736f6d6570736575,
        0x646f72616e646f6d ^ key ^ 0xee,
        0x6c7967656e657261,
        0x7465646279746573 ^ key,
    ];
    let mut absorb = |block: u64| {
        state[3] ^= block;
        sip_round(&mut state);
        state[0] ^= block;
    };
    let pack = |bytes: &[u8]| bytes.iter().rfold(0, |sum, &b| sum << 8 | u64::from(b));
    let length = text.len() as u64;
    let mut blocks = text.chunks_exact(8);
    absorb(length);
    blocks.by_ref().map(pack).for_each(&mut absorb);
    absorb(pack(blocks.remainder()) | (length + 8) << 56);

    [(2, 0xee), (1, 0xdd)].map(|(lane, mark)| {
        state[lane] ^= mark;
        (0..3).for_each(|_| sip_round(&mut state));
        state[0] ^ state[1] ^ state[2] ^ state[3]
    })
}

fn sip_round(state: &mut [u64; 4]) {
    let mut mix = |to: usize, from: usize, from_turn: u32, to_turn: u32| {
        let sum = state[to].wrapping_add(state[from]);
        state[from] = state[from].rotate_left(from_turn) ^ sum;
        state[to] = sum.rotate_left(to_turn);
    };
    mix(0, 1, 13, 32);
    mix(2, 3, 16, 0);
    mix(0, 3, 21, 0);
    mix(2, 1, 17, 32);
}
