//! The algorithm of `sums` in 256-bit vectors, both planes at once. A row is loaded into both
//! halves, which costs nothing, and each half looks it up in its own table.
//!
//! ```text
//!   | row, low plane | -------- | row, high plane | -------- |
//! ```

use super::Text;
use super::sums::{self, Lanes, TABLES, distinct, is_cell, unit_sums, window};
use super::x86::{self, arch::*};

kernel!(c"avx2", Avx2, x86::has_avx2, #[target_feature(enable = "avx2")]);

#[inline]
#[target_feature(enable = "avx2")]
fn faults(cells: &Text) -> (bool, bool) {
    let cells_at = |start| is_cell(load(window(cells, start)));
    let good = cells_at(0).and(cells_at(32)).and(cells_at(81 - 32));

    const PLANES: &[u8; 32] = [TABLES.low, TABLES.high].as_flattened().first_chunk().unwrap();
    let [first, second] = unit_sums(cells, load(PLANES));
    let low = Vector(_mm256_permute2x128_si256(first.0, second.0, 0x20));
    let high = Vector(_mm256_permute2x128_si256(first.0, second.0, 0x31));
    (!good.all(), !distinct(low, high).all())
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(bytes: &[u8; 32]) -> Vector {
    // SAFETY: it reads the 32 bytes, at any alignment.
    Vector(unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) })
}

#[derive(Clone, Copy)]
struct Vector(__m256i);

impl Lanes for Vector {
    #[inline(always)]
    unsafe fn repeat(bytes: &[u8; 16]) -> Self {
        // SAFETY: the caller vouches for AVX2. It reads the 16 bytes, at any alignment.
        Self(unsafe { _mm256_broadcastsi128_si256(_mm_loadu_si128(bytes.as_ptr().cast())) })
    }

    sums::operations! {
        shuffle(table, indices) => _mm256_shuffle_epi8(table, indices);
        add(a, b) => _mm256_add_epi8(a, b);
        and(a, b) => _mm256_and_si256(a, b);
        equals(a, b) => _mm256_cmpeq_epi8(a, b);
        add_twos(a, weights) => _mm256_maddubs_epi16(a, weights);
        add_eights(a) => _mm256_sad_epu8(a, _mm256_setzero_si256());
        pack(a, b) => _mm256_packus_epi16(a, b);
    }

    #[inline(always)]
    fn all(self) -> bool {
        // SAFETY: `self` exists, so the CPU has the instruction.
        unsafe { _mm256_movemask_epi8(self.0) == -1 }
    }
}
