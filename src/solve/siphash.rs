//! The hash that `phf_codegen` builds its maps with.

/// SipHash-1-3 with 128 bits of output: one round for each block, and three for each half.
///
/// The message is the eight little-endian bytes of `prefix`, and then `text`.
pub fn siphash13([k0, k1]: [u64; 2], prefix: u64, text: &[u8]) -> [u64; 2] {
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
